#include "editor/kinds/SoundPane.h"

#include "editor/kinds/Templates.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QPainter>
#include <QRandomGenerator>

namespace sw {

void paintWaveform(QPainter &painter, const QRectF &area, const Patch &patch)
{
    constexpr std::size_t samplesAColumn = 24;
    const auto columns = static_cast<std::size_t>(area.width());
    std::vector<float> stereo(2 * samplesAColumn * columns);
    Voice(patch, -1, 1).addTo(stereo, static_cast<int>(static_cast<double>(samplesAColumn * columns) / patch.length));
    painter.setPen(QPen(theme::accent, 1));
    for (std::size_t column = 0; column < columns; ++column) {
        const auto [low, high] =
            std::ranges::minmax(std::span(stereo).subspan(2 * samplesAColumn * column, 2 * samplesAColumn));
        const auto point = [&](float sample) {
            return QPointF(area.left() + static_cast<double>(column) + 0.5,
                           area.center().y() - std::clamp(1.6 * sample, -1.0, 1.0) * area.height() / 2);
        };
        painter.drawLine(point(low), point(high));
    }
}

SoundPane::SoundPane(Document &document) : m_document(document), m_plot(new QWidget)
{
    m_plot->setFixedHeight(90);
    QHBoxLayout *rolls = row({new QLabel(tr("Roll a new:"))});
    for (int index = 0; const Choice &sort : soundSortChoices) {
        QToolButton *button = labelledButton({}, translated(sort.label));
        connect(button, &QToolButton::clicked, this, [this, chosen = static_cast<SoundSort>(index++)] {
            Random random(QRandomGenerator::global()->generate64());
            m_document.edit(tr("Roll Sound"), {.panel = Place::Panel::Kinds, .topic = m_name}, [&](Project &project) {
                project.settings.editSound(m_name).values = rollSound(chosen, random);
            });
            play();
        });
        rolls->addWidget(button);
    }
    rolls->addStretch();
    setLayout(
        column({m_plot, row({labelledButton("play", tr("Play"), [this] { play(); }), nullptr}), rolls}, {noMargins}));
}

void SoundPane::showSound(const std::string &name)
{
    m_name = name;
    m_patch = Patch::of(name, m_document.project().settings);
    update();
}

void SoundPane::play()
{
    Q_EMIT playRequested(m_patch);
}

void SoundPane::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(m_plot->geometry(), theme::canvas);
    paintWaveform(painter, m_plot->geometry().adjusted(4, 4, -4, -4), m_patch);
}

} // namespace sw
