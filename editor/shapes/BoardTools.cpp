#include "editor/shapes/BoardTools.h"

#include "editor/shapes/Library.h"
#include "editor/widgets/Widgets.h"

#include <QFileDialog>
#include <QImageReader>
#include <QInputDialog>

namespace sw {
namespace {

QToolButton *iconMenuButton(const QString &iconName, const QString &text, const std::function<void(QMenu &)> &fill)
{
    QToolButton *button = menuButton(iconName, text, fill);
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    button->setAutoRaise(true);
    button->setToolTip(text);
    return button;
}

} // namespace

BoardTools::BoardTools(QWidget *panel, Document &document, ShapeHandles &shape, ShapeCanvas &canvas,
                       QWidget *panelButton)
    : m_document(document),
      m_shape(shape),
      m_canvas(canvas),
      m_mirror(toggleButton("mirror", tr("Mirror"))),
      m_turning(iconMenuButton("turning", tr("Turning Symmetry"), [this](QMenu &menu) { fillTurningMenu(menu); }))
{
    m_mirror->setStatusTip(tr("Mirror: whatever is done on one side is done on the other"));
    giveKey(*m_mirror, Qt::Key_M, panel);
    connect(m_mirror, &QToolButton::toggled, this, [this](bool on) { setSymmetry({on, m_shape.symmetry.turns}); });
    m_turning->setStatusTip(tr("Whatever is done is repeated round the centre."));
    m_turning->setCheckable(true);
    giveKey(*m_turning, Qt::Key_T, panel);

    QToolButton *snap = toggleButton("snap", tr("Snap to the grid. Ctrl inverts it"));
    giveKey(*snap, Qt::Key_Percent, panel);
    connect(snap, &QToolButton::clicked, &canvas.tool(), &HandleTool::setSnapping);
    connect(&canvas.tool(), &HandleTool::changed, snap, [this, snap] { snap->setChecked(m_canvas.tool().snaps()); });

    QToolButton *backdrop = iconMenuButton("backdrop", tr("Backdrop"), [this](QMenu &menu) { fillBackdropMenu(menu); });
    backdrop->setStatusTip(tr("Shows a picture to trace, or another shape, behind this one."));
    connect(&document, &Document::opened, this, [this] { m_canvas.picture() = {}; });

    QBoxLayout *all = row(
        {canvas.makeToolButtons(panel), nullptr, m_mirror, m_turning, snap, backdrop, nullptr, panelButton}, noMargins);
    all->setSpacing(1);
    setLayout(all);
    // Measured without the mirror button's label, which must never widen the panel.
    setMinimumWidth(all->sizeHint().width());
}

/// Shows the mirror button's label if there is room, because the mirror is the first tool needed to draw a ship.
void BoardTools::labelMirror()
{
    m_mirror->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout()->invalidate();
    if (layout()->sizeHint().width() > width())
        m_mirror->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

void BoardTools::setSymmetry(const Symmetry &symmetry)
{
    m_shape.symmetry = symmetry;
    const bool turns = symmetry.turns > 1;
    m_turning->setChecked(turns);
    m_turning->setText(turns ? QString::number(symmetry.turns) : m_turning->accessibleName());
    m_turning->setToolButtonStyle(turns ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    labelMirror();
    m_canvas.tool().followDocument();
    m_canvas.setFocus();
    Q_EMIT changed();
}

void BoardTools::fillTurningMenu(QMenu &menu)
{
    const auto setTurns = [this](int turns) { setSymmetry({m_shape.symmetry.mirror, turns}); };
    const int now = m_shape.symmetry.turns;
    for (const int turns : std::set{1, 2, 3, 4, 5, 6, 8, now}) {
        addCheckable(menu, turns == 1 ? tr("No Turning Symmetry") : tr("%n Times Round the Centre", nullptr, turns),
                     turns == now, [=] { setTurns(turns); });
    }
    menu.addAction(tr("Another Number…"), this, [this, now, setTurns] {
        setTurns(QInputDialog::getInt(this, tr("Turning Symmetry"), tr("Times round the centre"), now, 1,
                                      Symmetry::mostTurns));
    });
}

void BoardTools::fillBackdropMenu(QMenu &menu)
{
    menu.addAction(tr("Trace a Picture…"), this, &BoardTools::choosePicture);
    if (!m_canvas.picture().isEmpty()) {
        menu.addAction(tr("Turn the Picture"), this, [this] {
            m_canvas.picture().turnClockwise();
            m_canvas.update();
        });
        menu.addAction(tr("Remove the Picture"), this, [this] {
            m_canvas.picture() = {};
            m_canvas.update();
        });
    }
    menu.addSeparator();
    const auto offer = [&](const QString &text, std::optional<ShapeId> id) {
        addCheckable(menu, text, m_chosenGhost == id, [this, id] {
            m_chosenGhost = id;
            Q_EMIT changed();
        });
    };
    offer(tr("The Ship under Its Flame"), {});
    offer(tr("No Other Shape"), ShapeId::None);
    for (const Shared<Shape> &shape : libraryOf(m_document.project()))
        offer(menuText(shape->name), shape->id);
}

void BoardTools::choosePicture()
{
    QStringList patterns;
    for (const QByteArray &format : QImageReader::supportedImageFormats())
        patterns += "*." + QString::fromLatin1(format);
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Trace a Picture"), {}, tr("Pictures (%1)").arg(patterns.join(u' ')),
                                     nullptr, QFileDialog::HideNameFilterDetails);
    if (path.isEmpty())
        return;
    if (const QString refusal = m_canvas.picture().load(path); !refusal.isEmpty())
        warn(this, refusal);
    m_canvas.update();
}

} // namespace sw
