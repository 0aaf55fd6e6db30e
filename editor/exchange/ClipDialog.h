#pragma once

#include <QDialog>
#include <QDoubleSpinBox>

namespace sw {

/// Asks for a stretch of the timeline. It offers the five seconds that lead up to `now`. All are ticks.
class ClipDialog : public QDialog
{
    Q_OBJECT

public:
    ClipDialog(QWidget *parent, std::int64_t begin, std::int64_t end, std::int64_t now);

    std::int64_t from() const;
    std::int64_t to() const;

private:
    std::int64_t tickOf(const QDoubleSpinBox &field) const;

    std::int64_t m_begin;
    std::int64_t m_end;
    QDoubleSpinBox *m_from = new QDoubleSpinBox;
    QDoubleSpinBox *m_to = new QDoubleSpinBox;
};

} // namespace sw
