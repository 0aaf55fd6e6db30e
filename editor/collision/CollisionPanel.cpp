#include "editor/collision/CollisionPanel.h"

#include "editor/collision/BufferView.h"
#include "editor/collision/ContactStrip.h"
#include "editor/collision/Sandbox.h"
#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/widgets/SaveDialog.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/Export.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QRadioButton>
#include <QSettings>
#include <QToolButton>

namespace sw {
namespace {

constexpr SettingKey methodKey = "collision.method";
constexpr auto paletteKey = "view/orangeAndBlue";
constexpr int mostContactsOfATick = 3;

QString nameOf(const Body &body)
{
    return translated(kindChoices[static_cast<std::size_t>(body.kind)].label);
}

void addSwitch(QMenu &menu, const QString &text, bool on, const std::function<void()> &toggle)
{
    QAction *action = menu.addAction(text, toggle);
    action->setCheckable(true);
    action->setChecked(on);
}

} // namespace

CollisionPanel::CollisionPanel(Document &document)
    : m_document(document),
      m_otherPalette(QSettings().value(paletteKey).toBool()),
      m_view(new BufferView),
      m_strip(new ContactStrip),
      m_names(plainLabel(theme::text)),
      m_state(plainLabel(theme::text)),
      m_methods(new QButtonGroup(this))
{
    QToolButton *sandbox = labelledButton({}, tr("Sandbox"));
    sandbox->setStatusTip(tr("Opens a large window in which you drag and turn two shapes by hand."));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 6, 2);
    layout->setSpacing(3);
    m_middle = row({m_view, makeVerdictColumn()});
    m_middle->setStretch(0, 1);
    layout->addLayout(m_middle, 1);
    layout->addLayout(row({m_strip, menuButton({}, tr("Freeze"), [this](QMenu &menu) { fillFreezeMenu(menu); }),
                           menuButton({}, tr("View"), [this](QMenu &menu) { fillViewMenu(menu); }), sandbox}));

    connect(m_methods, &QButtonGroup::idClicked, this, [this](int id) { chooseMethod(static_cast<Method>(id)); });
    connect(m_strip, &ContactStrip::chosen, this, [this](const WatchedPair &contact) {
        Q_EMIT rewindRequested(contact.tick);
        m_watch.hold(contact);
        refresh();
    });
    connect(sandbox, &QToolButton::clicked, this, [this] {
        auto *box = findChild<Sandbox *>();
        (box ? box : new Sandbox(this, m_document))->open(colours());
    });
    connect(&document, &Document::changed, this, [this] {
        m_revision.reset();
        refresh();
    });
}

QWidget *CollisionPanel::makeVerdictColumn()
{
    auto *side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 26);
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins(4, 0, 0, 0);
    column->setSpacing(1);
    column->addWidget(m_names);
    column->addWidget(m_state);
    column->addStretch();
    const std::array help{
        std::pair(Method::Circle, tr("Bounding circles alone decide: quick, and often wrong.")),
        std::pair(Method::Pixel, tr("After the circles, a pixel that is both red and green decides.")),
        std::pair(Method::Exact, tr("After the circles, the outlines' segments decide."))};
    for (const auto &[method, text] : help) {
        const auto index = static_cast<std::size_t>(method);
        auto *button = new QRadioButton(translated(methodChoices[index].label));
        button->setFocusPolicy(Qt::TabFocus);
        button->setStatusTip(text);
        m_methods->addButton(button, static_cast<int>(method));
        m_verdicts[index] = plainLabel(theme::faint);
        m_verdicts[index]->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        column->addLayout(row({button, m_verdicts[index]}));
    }
    // Words that wrap would resize the dock from one tick to the next.
    for (QLabel *label : side->findChildren<QLabel *>())
        label->setWordWrap(false);
    return side;
}

void CollisionPanel::fillFreezeMenu(QMenu &menu)
{
    using enum WatchedPair::Type;
    for (const auto &[type, text] : {std::pair(Hit, tr("On Any Hit")), std::pair(Death, tr("When the Ship Is Lost")),
                                     std::pair(NearMiss, tr("On a Near Miss: Circles Touch, Pixels Do Not"))}) {
        addSwitch(menu, text, m_freezers.contains(type), [this, own = type] {
            if (m_freezers.erase(own) == 0)
                m_freezers.insert(own);
        });
    }
}

void CollisionPanel::fillViewMenu(QMenu &menu)
{
    addSwitch(menu, tr("The Whole Field as a Buffer"), m_wholeField, [this] { m_wholeField = !m_wholeField; });
    addSwitch(menu, tr("Orange and Blue"), m_otherPalette, [this] {
        QSettings().setValue(paletteKey, m_otherPalette = !m_otherPalette);
        m_strip->recolour(config(), colours());
        refresh();
    });
    menu.addSeparator();
    menu.addAction(tr("Save the Raw Buffer as a PNG…"), [this] { savePicture(m_view->bufferImage()); });
    menu.addAction(tr("Save the Magnified View as a PNG…"), [this] {
        QImage image(1024, 768, QImage::Format_RGB32);
        QPainter painter(&image);
        Closeup(pair(), config()).paint(painter, image.rect(), colours(), m_buffer);
        painter.end();
        savePicture(image);
    });
}

void CollisionPanel::savePicture(const QImage &image)
{
    saveThroughDialog(this, tr("Save the Picture"), tr("buffer") + ".png", tr("PNG pictures (*.png)"), pngOf(image));
}

void CollisionPanel::chooseMethod(Method method)
{
    const bool overridden =
        configOf(m_document).forLevel(m_level).level().overrides.values[methodKey.index].has_value();
    if (configOf(m_document).forLevel(m_level).choice<Method>(methodKey) == method)
        return;
    m_document.edit(tr("Change Collision Method"), {}, [&](Project &project) {
        editSettings(project, overridden ? m_level : LevelId::None).choose(methodKey, method);
    });
}

const LevelConfig &CollisionPanel::config()
{
    return (m_revision ? m_revisions.gameConfigOf(m_revision) : configOf(m_document)).forLevel(m_level);
}

void CollisionPanel::restart(const World &world, const ProjectPointer &revision)
{
    m_watch.setSubject(m_watch.subject());
    watch(world, {}, revision);
    refresh();
}

std::vector<WatchedPair> CollisionPanel::watch(const World &world, const Events &events, const ProjectPointer &revision)
{
    m_revision = revision == m_document.projectPointer() ? nullptr : revision;
    m_level = world.progress.level;
    m_godMode = world.player.godTicks > 0;
    m_shipIsAway = !world.ship();
    return m_watch.follow(world, config(), events);
}

void CollisionPanel::follow(const World &world, const Events &events, const ProjectPointer &revision)
{
    // A tick that is played again has its contacts in the strip already.
    const bool isNew = world.tick > m_strip->newestTick();
    int added = 0;
    for (const WatchedPair &contact : watch(world, events, revision)) {
        if (isNew && (++added <= mostContactsOfATick || contact.type == WatchedPair::Type::Death))
            m_strip->add(contact, config(), colours());
        if (m_freezers.contains(contact.type) || (contact.isHit() && m_freezers.contains(WatchedPair::Type::Hit))) {
            m_watch.hold(contact);
            Q_EMIT freezeRequested();
        }
    }
    refresh();
}

void CollisionPanel::keepContactsWithin(std::int64_t first, std::int64_t last)
{
    m_strip->keepWithin(first, last);
}

void CollisionPanel::followBodyAt(Vec point, double reach, const World &world)
{
    const BodyId id = bodyAt(point, reach, world, config());
    m_watch.setSubject(id == world.player.ship ? BodyId::None : id);
    restart(world, m_revision);
}

QString CollisionPanel::stateText(double gap) const
{
    if (pair().type != WatchedPair::Type::Nearest)
        return nameOf(pair().type);
    if (m_shipIsAway && m_watch.subject() == BodyId::None)
        return tr("Where the ship last was");
    if (!pair().green)
        return {};
    return gap >= 1 ? tr("Gap: %1").arg(static_cast<int>(gap)) : (m_godMode ? tr("Close, in god mode") : tr("Close"));
}

void CollisionPanel::refresh()
{
    if (!isVisible())
        return;
    const auto method = config().choice<Method>(methodKey);
    const Closeup closeup(pair(), config());
    Verdicts verdicts = closeup.shortened ? Verdicts() : Verdicts::of(closeup.specimen, m_buffer);
    // At the moment of a swept contact, rounding may leave the two a hair apart.
    verdicts.circles = verdicts.circles || pair().isHit();
    verdicts.outlines = verdicts.outlines || (pair().isHit() && method != Method::Circle && pair().time < 1);

    m_view->showPair(pair(), config(), colours());
    m_methods->button(static_cast<int>(method))->setChecked(true);
    const QString red =
        m_watch.subject() == BodyId::None ? nameOf(pair().red) : tr("%1, followed").arg(nameOf(pair().red));
    m_names->setText((m_otherPalette ? tr("Orange: %1\nBlue: %2") : tr("Red: %1\nGreen: %2"))
                         .arg(red, pair().green ? nameOf(*pair().green) : tr("nothing")));
    m_state->setText(stateText(closeup.gap));
    m_state->setForegroundRole(pair().isHit() ? QPalette::Link : QPalette::WindowText);
    for (std::size_t i = 0; i < m_verdicts.size(); ++i) {
        m_verdicts[i]->setText(verdicts.inWords(static_cast<Method>(i)));
        m_verdicts[i]->setForegroundRole(verdicts.isHit(static_cast<Method>(i)) ? QPalette::Link
                                                                                : QPalette::WindowText);
    }
}

void CollisionPanel::resizeEvent(QResizeEvent *)
{
    m_middle->setDirection(height() > width() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    layout()->activate();
    refresh();
}

} // namespace sw
