#include "editor/pipeline/PipelinePanel.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QMainWindow>

namespace sw {
namespace {

constexpr int turnMilliseconds = 40;
constexpr double largeShare = 0.42; ///< The height of the large panel, as a share of the window's height.
/// The length of the longest line of text below the table, in multiples of the font's pixel size.
constexpr int longestLine = 62;

QString listOf(std::initializer_list<double> numbers)
{
    QStringList texts;
    for (const double number : numbers)
        texts += figureText(number, 2);
    return u'(' + texts.join("  ") + u')';
}

} // namespace

PipelinePanel::PipelinePanel()
{
    m_vertex->setAccessibleName(tr("Vertex"));
    m_vertex->setMinimum(1);
    m_vertex->setWrapping(true);
    connect(m_vertex, &QSpinBox::valueChanged, this,
            [this](int number) { Q_EMIT vertexChosen(static_cast<std::size_t>(number - 1)); });

    m_picture->addItems({tr("From the camera"), tr("From outside"), tr("Depth buffer")});
    m_picture->setFocusPolicy(Qt::TabFocus);
    m_picture->setStatusTip(
        tr("From outside, the frustum is white and what it culls is red. In the depth buffer, white is near."));
    connect(m_picture, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_lessons.picture = static_cast<Lessons::Picture>(index);
        Q_EMIT lessonsChanged(m_lessons);
    });
    QLayout *switches = row(
        {m_picture,
         makeSwitch(tr("Cull back faces"),
                    tr("Without this, twice the faces are drawn, and the depth test hides half of them."),
                    &Lessons::cullsBackFaces),
         makeSwitch(tr("Depth test"),
                    tr("Without this, each face covers those before it. Turn off the culling too, and look at a rock."),
                    &Lessons::testsDepth),
         makeSwitch(tr("Steer by fixed axes"),
                    tr("Roll a quarter turn, and then try to climb: the universe's axes are no longer the ship's."),
                    &Lessons::fixedAxes),
         makeSwitch(tr("Wrap the stars"),
                    tr("Without the wrap the box of stars stays behind. Fly on, and look back at it."),
                    &Lessons::wrapsStars),
         nullptr, m_large});
    m_large->setStatusTip(tr("Shows one step at a time, in digits that a whole room can read."));
    connect(m_large, &QToolButton::toggled, this, &PipelinePanel::setLarge);
    for (const WorkedStep &step : worksheetOf({Camera({}), {}, 1, {0, 0, 0}}, {}))
        m_steps->addTab(step.title);
    m_steps->setAccessibleName(tr("Step of the pipeline"));
    m_steps->setCurrentIndex(1);
    m_steps->setFocusPolicy(Qt::TabFocus);
    m_steps->hide();
    connect(m_steps, &QTabBar::currentChanged, this,
            [this](int step) { m_journey->enlarge(static_cast<std::size_t>(step)); });
    m_attitude->setAccessibleName(tr("Attitude"));
    m_attitude->setStatusTip(tr(
        "The ship's orientation, and its three axes. The canvas draws them in red, green and blue, at its top left."));
    m_counts->setAccessibleName(tr("Work"));
    m_counts->setStatusTip(
        tr("Concatenating costs 36 multiplications an object and then 9 a vertex. Rotating twice costs 18 a vertex."));
    scaleLines();
    m_turns.callOnTimeout(this, &PipelinePanel::takeTurn);

    QLayout *vertex = row({new QLabel(m_vertex->accessibleName()), m_vertex, m_body});
    setLayout(column({switches, m_steps, {m_journey, 1}, vertex, m_attitude, m_counts},
                     {.margins = {6, 2, 6, 4}, .between = 3}));
}

QCheckBox *PipelinePanel::makeSwitch(const QString &text, const QString &help, bool Lessons::*member)
{
    auto *box = new QCheckBox(text);
    box->setChecked(m_lessons.*member);
    box->setFocusPolicy(Qt::TabFocus);
    box->setStatusTip(help);
    connect(box, &QCheckBox::toggled, this, [this, member](bool on) {
        m_lessons.*member = on;
        Q_EMIT lessonsChanged(m_lessons);
    });
    m_switches.emplace_back(box, member);
    return box;
}

void PipelinePanel::setLarge(bool large)
{
    auto *dock = qobject_cast<QDockWidget *>(parentWidget());
    if (dock && large)
        m_usualHeight = dock->height();
    m_steps->setVisible(large);
    m_journey->enlarge(large ? std::optional<std::size_t>(m_steps->currentIndex()) : std::nullopt);
    scaleLines();

    auto *main = dock ? qobject_cast<QMainWindow *>(dock->parentWidget()) : nullptr;
    if (!main || dock->isFloating())
        return;
    const int wanted = large ? std::max(static_cast<int>(largeShare * main->height()), m_usualHeight) : m_usualHeight;
    // The window must know the panel's new minimum height before it resizes the dock.
    layout()->activate();
    dock->layout()->activate();
    main->resizeDocks({dock}, {wanted}, Qt::Vertical);
}

void PipelinePanel::scaleLines()
{
    QFont letters;
    if (m_large->isChecked())
        letters.setPixelSize(std::max(width() / longestLine, fontInfo().pixelSize()));
    m_attitude->setFont(letters);
    m_counts->setFont(letters);
    for (QLabel *label : {m_body, m_attitude, m_counts})
        label->setFixedHeight(label->fontMetrics().height()); // A new text then causes no new layout.
}

void PipelinePanel::hideEvent(QHideEvent *)
{
    m_picture->setCurrentIndex(0);
    for (const auto &[box, member] : m_switches)
        box->setChecked(Lessons().*member);
}

void PipelinePanel::showSample(const PipelineSample &sample)
{
    m_sample = sample;
    m_turnsLeft = 2;
    if (!m_turns.isActive())
        m_turns.start(turnMilliseconds);
}

/// Updates the table and the lines of text in turn, so that no frame pays for both. Nobody can read sixty sets of
/// numbers a second anyway.
void PipelinePanel::takeTurn()
{
    m_isTablesTurn = !m_isTablesTurn;
    if (m_isTablesTurn)
        m_journey->showSteps(worksheetOf(m_sample->journey, m_sample->lens));
    else
        showLines(*m_sample);
    if (--m_turnsLeft == 0)
        m_turns.stop();
}

void PipelinePanel::showLines(const PipelineSample &sample)
{
    const std::array names{tr("a piece of junk"), tr("a rock"),  tr("a ship"),  tr("a saucer"),
                           tr("the station"),     tr("a barge"), tr("a pirate")};
    const bool isOwn = sample.body.id == SpaceBodyId::OwnShip;
    m_body->setText(tr("of %1, on %2. Click another object to pick it.")
                        .arg(sample.vertexCount)
                        .arg(isOwn ? tr("your ship") : names[static_cast<std::size_t>(sample.body.type)]));
    m_vertex->setMaximum(std::max(static_cast<int>(sample.vertexCount), 1));

    const Quaternion turn = sample.orientation;
    const auto basis = [&turn](Vec3 axis) { return listOf({(turn * axis).x, (turn * axis).y, (turn * axis).z}); };
    m_attitude->setText(
        tr("Quaternion %1    right %2    up %3    forward %4")
            .arg(listOf({turn.w, turn.x, turn.y, turn.z}), basis(rightAxis), basis(upAxis), basis(forwardAxis)));
    const FrameCounts &counts = sample.counts;
    m_counts->setText(
        tr("Objects: %1 drawn, %2 culled    Faces: %3 drawn, %4 culled    Multiplications: %5, or %6 rotating twice")
            .arg(counts.objectsDrawn)
            .arg(counts.objectsCulled)
            .arg(counts.facesDrawn)
            .arg(counts.facesCulled)
            .arg(counts.multiplications())
            .arg(counts.multiplicationsRotatingTwice()));
}

} // namespace sw
