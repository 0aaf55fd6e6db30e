#include "editor/collision/CollisionPanel.h"

#include "editor/collision/Sandbox.h"
#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/widgets/SaveDialog.h"
#include "engine/formats/Export.h"
#include "engine/text/Text.h"

#include <QSettings>

namespace sw {
namespace {

constexpr SettingKey methodKey = "collision.method";
constexpr auto paletteKey = "view/orangeAndBlue";
constexpr int mostContactsOfATick = 3;
constexpr int sideLetters = 28; ///< The width of the column beside a small picture.

QString nameOf(const Body &body, const std::string &ownName)
{
    if (isBuiltIn(body.kind))
        return labelOf(builtInKinds, body.kind);
    return ownName.empty() ? CollisionPanel::tr("a deleted kind") : QString::fromStdString(ownName);
}

} // namespace

CollisionPanel::CollisionPanel(Document &document)
    : m_document(document), m_otherPalette(QSettings().value(paletteKey).toBool())
{
    m_names->setTextFormat(Qt::RichText); // The names in it are escaped.
    m_names->setAccessibleName(tr("The pair"));
    m_state->setAccessibleName(tr("What happened"));
    m_note->setAccessibleName(tr("What decides"));
    m_use->setStatusTip(tr("Makes the chosen method the project's, as an edit."));
    m_large->setStatusTip(tr("Gives this view half of the window, with letters that a whole room can read."));
    for (QLabel *label : {m_names, m_state, m_note, m_counts})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton *sandbox = labelledButton({}, tr("Sandbox"));
    sandbox->setStatusTip(tr("Opens a large window in which you drag and turn two shapes by hand."));

    m_side->setLayout(column({m_names, m_state, nullptr, m_board}, {.margins = {4, 0, 0, 0}, .between = 1}));
    m_middle = row({{m_view, 1}, m_side});
    QHBoxLayout *note = row({m_note, m_use});
    note->addStrut(m_use->sizeHint().height());
    QLayout *tools = row({m_strip, menuButton({}, tr("Freeze"), [this](QMenu &menu) { fillFreezeMenu(menu); }),
                          menuButton({}, tr("Show"), [this](QMenu &menu) { fillShowMenu(menu); }), sandbox, m_large});
    setLayout(column({{m_middle, 1}, note, m_counts, tools}, {.margins = {4, 2, 6, 2}, .between = 2}));

    connect(m_board, &VerdictBoard::asked, this, [this](Method method) {
        m_asked = method == pair().method && method == projectsMethod() ? std::nullopt : std::optional(method);
        refresh();
    });
    connect(m_large, &QToolButton::toggled, this, [this](bool large) {
        arrange();
        Q_EMIT largeChanged(large);
    });
    connect(m_strip, &ContactStrip::chosen, this, [this](const WatchedPair &contact) {
        Q_EMIT rewindRequested(contact.tick);
        m_watch.hold(contact);
        refresh();
    });
    connect(sandbox, &QToolButton::clicked, this, [this] {
        auto *box = findChild<Sandbox *>();
        (box ? box : new Sandbox(this, m_document))->open(m_otherPalette ? orangeAndBlue : brightColours);
    });
    arrange();
}

/// Measured in the usual font, since the large one would never let the dock shrink again.
QSize CollisionPanel::minimumSizeHint() const
{
    return {m_view->minimumSizeHint().width() + fontMetrics().averageCharWidth() * sideLetters + 20,
            std::max(m_view->minimumSizeHint().height(), 6 * fontMetrics().height()) + m_use->sizeHint().height() +
                m_strip->height() + 8};
}

void CollisionPanel::arrange()
{
    const bool large = m_large->isChecked();
    // With the editor above it, even the large view may be too low for the verdicts to go under the picture.
    const bool upright = (large || height() > width()) && height() >= 2 * minimumSizeHint().height();
    const auto scale = [&](QWidget *widget, double share) {
        QFont letters;
        if (large)
            letters.setPixelSize(std::max(static_cast<int>(std::min(height(), width()) * share), 12));
        widget->setFont(letters);
    };
    scale(m_side, 0.052);
    for (QLabel *label : {m_note, m_counts})
        scale(label, 0.031);
    m_middle->setDirection(upright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_side->setFixedWidth(upright ? QWIDGETSIZE_MAX : m_side->fontMetrics().averageCharWidth() * sideLetters);
    m_board->setRoomy(upright);
    m_counts->setVisible(large && upright);
    refresh();
}

void CollisionPanel::fillFreezeMenu(QMenu &menu)
{
    using enum WatchedPair::Type;
    for (const auto &[type, text] : {std::pair(Hit, tr("On Any Hit")), std::pair(Death, tr("When the Ship Is Lost")),
                                     std::pair(Touch, tr("On a Touch That a Rule Looks For")),
                                     std::pair(Bounce, tr("When the Ship or the Followed Body Bounces")),
                                     std::pair(NearMiss, tr("On a Near Miss: Circles Touch, Pixels Do Not"))}) {
        addCheckable(menu, text, m_freezers.contains(type), [this, own = type] {
            if (m_freezers.erase(own) == 0)
                m_freezers.insert(own);
        });
    }
}

void CollisionPanel::fillShowMenu(QMenu &menu)
{
    const auto add = [&](const QString &text, bool &on) {
        addCheckable(menu, text, on, [this, &on] {
            on = !on;
            QSettings().setValue(paletteKey, m_otherPalette);
            m_strip->recolour(colours());
            refresh();
        });
    };
    add(tr("The Broad Phase's Grid"), m_overlay.grid);
    add(tr("The Whole Field as a Buffer"), m_overlay.wholeField);
    add(tr("Two 50 % Colours, Blended"), m_blended);
    add(tr("Orange and Blue"), m_otherPalette);
    menu.actions().back()->setDisabled(m_blended);
    menu.addSeparator();
    menu.addAction(tr("Save the Raw Buffer as a PNG…"), [this] { savePicture(m_view->bufferImage()); });
    menu.addAction(tr("Save the Magnified View as a PNG…"), [this] { savePicture(m_view->picture({1024, 768})); });
}

void CollisionPanel::savePicture(const QImage &image)
{
    saveThroughDialog(this, tr("Save the Picture"), tr("buffer") + ".png", tr("PNG pictures (*.png)"), pngOf(image));
}

void CollisionPanel::useAskedMethod()
{
    const Method method = *std::exchange(m_asked, std::nullopt);
    const Level *level = m_document.project().findLevel(m_seen.level);
    const LevelId scope = level && level->overrides.values[methodKey.index] ? level->id : LevelId::None;
    m_document.edit(tr("Change Collision Method"), {},
                    [&](Project &project) { editSettings(project, scope).choose(methodKey, method); });
    refresh();
}

Method CollisionPanel::projectsMethod() const
{
    return configOf(m_document).forLevel(m_seen.level).choice<Method>(methodKey);
}

BufferColours CollisionPanel::colours() const
{
    return m_blended ? trueColours : (m_otherPalette ? orangeAndBlue : brightColours);
}

std::vector<WatchedPair> CollisionPanel::watch(const TickView &tick, const Events &events)
{
    const World &world = tick.world;
    m_seen = {world.progress.level, world.players[0].godTicks > 0 || has(tick.lastTick.events, EventType::GodModeEnded),
              !world.ship(), has(tick.lastTick.events, EventType::Overloaded)};
    m_counts->setText(QString::fromStdString(joined(broadPhaseCounts(world, tick.lastTick), ",  ")));
    std::vector<WatchedPair> contacts = m_watch.follow(world, tick.config, events);
    if (pair().green)
        m_seen.reasonForNoHit = reasonForNoHit(pair().red, *pair().green, world, tick.config, tick.lastTick.events);
    return contacts;
}

void CollisionPanel::restart(const TickView &tick)
{
    m_watch.setSubject(m_watch.subject());
    watch(tick, tick.lastTick.events);
    refresh();
}

void CollisionPanel::followEdit(const TickView &tick)
{
    watch(tick, {});
    refresh();
}

void CollisionPanel::follow(const TickView &tick)
{
    // If a tick is played again, its contacts are in the strip already.
    const bool isNew = tick.world.tick > m_strip->newestTick();
    int added = 0;
    for (const WatchedPair &contact : watch(tick, tick.lastTick.events)) {
        if (isNew && (++added <= mostContactsOfATick || contact.type == WatchedPair::Type::Death))
            m_strip->add(contact, colours());
        if (m_freezers.contains(contact.type) ||
            (contact.type == WatchedPair::Type::Death && m_freezers.contains(WatchedPair::Type::Hit))) {
            m_watch.hold(contact);
            Q_EMIT freezeRequested();
        }
    }
    refresh();
}

void CollisionPanel::followBodyAt(Vec point, double reach, const TickView &tick)
{
    const BodyId id = bodyAt(point, reach, tick.world, tick.config);
    m_watch.setSubject(id == tick.world.players[0].ship ? BodyId::None : id);
    restart(tick);
}

QString CollisionPanel::stateText(double gap) const
{
    if (pair().type != WatchedPair::Type::Nearest)
        return tr("%1, at tick %2").arg(nameOf(pair().type)).arg(pair().tick);
    if (m_seen.shipIsAway && m_watch.subject() == BodyId::None)
        return tr("Where the ship last was");
    if (!pair().green)
        return {};
    return gap >= 1 ? tr("Gap: %1").arg(static_cast<int>(gap))
                    : (m_seen.godMode ? tr("Close, in god mode") : tr("Close"));
}

QString CollisionPanel::noteText(const Verdicts &verdicts) const
{
    const QString own = nameOf(pair().method);
    if (pair().contact && pair().contact->method != pair().method)
        return tr("Over budget: circles decided this hit.");
    if (m_seen.overloaded)
        return tr("Over budget: circles decided some hits.");
    if (m_asked && m_asked != projectsMethod()) {
        return (verdicts.isHit(*m_asked) ? tr("%1 would hit. The game uses %2.")
                                         : tr("%1 would miss. The game uses %2."))
            .arg(nameOf(*m_asked), nameOf(projectsMethod()));
    }
    if (pair().method != projectsMethod())
        return tr("New ticks use %1. This one used %2.").arg(nameOf(projectsMethod()), own);
    if (!pair().contact && verdicts.isHit(pair().method) && !m_seen.reasonForNoHit.isEmpty())
        return m_seen.reasonForNoHit;
    if (pair().contact && pair().contact->isSolid && pair().method != Method::Circle)
        return tr("These two can stop each other, so their outlines decided.");
    if (pair().type == WatchedPair::Type::Bounce)
        return tr("%1 decided this bounce.").arg(own);
    if (pair().type == WatchedPair::Type::Touch)
        return tr("%1 decided this touch.").arg(own);
    return (pair().contact ? tr("%1 decided this hit.") : tr("The game uses %1.")).arg(own);
}

void CollisionPanel::refresh()
{
    if (!isVisible())
        return;
    const Closeup closeup(pair());
    const Method shown = m_asked.value_or(pair().contact ? pair().contact->method : projectsMethod());
    m_view->showPair(closeup, {colours(), shown, m_large->isChecked() ? 2.0 : 1.0});
    m_board->showVerdicts(closeup.verdicts, shown);
    const auto swatch = [](Colour colour, const QString &name) {
        return QString("<font color='%1'>■</font> %2").arg(QColor(colour).name(), name.toHtmlEscaped());
    };
    const QString red = m_watch.subject() == BodyId::None ? nameOf(pair().red, pair().names[0])
                                                          : tr("%1, followed").arg(nameOf(pair().red, pair().names[0]));
    m_names->setText(swatch(colours().red, red) + " &nbsp;" +
                     swatch(colours().green, pair().green ? nameOf(*pair().green, pair().names[1]) : tr("nothing")));
    m_state->setText(stateText(closeup.gap));
    m_state->setForegroundRole(pair().isHit() ? QPalette::Link : QPalette::WindowText);
    m_note->setText(noteText(closeup.verdicts));
    m_use->setVisible(m_asked && m_asked != projectsMethod());

    m_overlay = {pair().red.id, pair().green ? pair().green->id : BodyId::None, colours(), m_overlay.wholeField,
                 m_overlay.grid};
    Q_EMIT overlayChanged(m_overlay);
}

} // namespace sw
