#include "tests/app/Studio.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// Not a test, but the program that RecoveryTest kills. It edits the file that it is given, and never closes.
class Victim : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void editAndWait()
    {
        qputenv("XDG_DATA_HOME", qgetenv("VICTIM_DATA_HOME"));
        Studio studio;
        studio.window.files().open(qEnvironmentVariable("VICTIM_FILE"));
        studio.editTheShip();
        QTest::qWait(120'000);
    }
};

SW_TEST(Victim)

} // namespace
} // namespace sw

#include "Victim.moc"
