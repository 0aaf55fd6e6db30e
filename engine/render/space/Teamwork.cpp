#include "engine/render/space/Teamwork.h"

#include <QThreadPool>

#include <atomic>
#include <memory>
#include <thread>

namespace sw {
namespace {

constexpr int mostHelpers = 3;

/// A helper that wakes after everything is done finds nothing to take, and so never calls `work`.
struct Job {
    Job(int count, const std::function<void(int)> &task) : work(task), done(count) {}

    bool takeOne()
    {
        const std::size_t index = next++;
        if (index >= done.size())
            return false;
        work(static_cast<int>(index));
        done[index] = true;
        return true;
    }

    const std::function<void(int)> &work;
    std::vector<std::atomic<bool>> done;
    std::atomic<std::size_t> next = 0;
};

} // namespace

void shareOut(int count, const std::function<void(int)> &work, const std::function<void(int)> &deliver)
{
    static QThreadPool pool;
    static const int helpers = std::min(QThread::idealThreadCount() - 1, mostHelpers);
    const auto job = std::make_shared<Job>(count, work);
    for (int i = 0; i < helpers; ++i) {
        pool.start([job] {
            while (job->takeOne()) {
            }
        });
    }
    for (int next = 0; next < count;) {
        if (job->done[next])
            deliver(next++);
        else if (!job->takeOne())
            std::this_thread::yield();
    }
}

} // namespace sw
