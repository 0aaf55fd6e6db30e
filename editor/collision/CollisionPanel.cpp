#include "editor/collision/CollisionPanel.h"

#include "editor/collision/BufferView.h"
#include "editor/document/Edits.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace sw {
namespace {

constexpr SettingKey methodKey = "collision.method";

QString nameOf(const Body &body)
{
    return translated(kindChoices[static_cast<std::size_t>(body.kind)].label);
}

} // namespace

CollisionPanel::CollisionPanel(Document &document)
    : m_document(document),
      m_view(new BufferView),
      m_names(plainLabel(theme::text)),
      m_state(plainLabel(theme::text)),
      m_methods(new QButtonGroup(this))
{
    auto *side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 26);
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins(4, 0, 0, 0);
    column->setSpacing(3);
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
    setLayout(row({m_view, side}));
    layout()->setContentsMargins(4, 4, 6, 4);

    connect(m_methods, &QButtonGroup::idClicked, this, [this](int id) { chooseMethod(static_cast<Method>(id)); });
    connect(&document, &Document::changed, this, &CollisionPanel::refresh);
}

void CollisionPanel::chooseMethod(Method method)
{
    const bool overridden =
        m_document.rulebook().rulesOf(m_level).level().overrides.values[methodKey.index].has_value();
    if (m_document.rulebook().rulesOf(m_level).choice<Method>(methodKey) == method)
        return;
    m_document.edit(tr("Change Collision Method"), {}, [&](Project &project) {
        editSettings(project, overridden ? m_level : LevelId::None).choose(methodKey, method);
    });
}

void CollisionPanel::restart(const World &world)
{
    m_watch = {};
    follow(world, {});
}

void CollisionPanel::follow(const World &world, const Events &events)
{
    m_level = world.progress.level;
    m_godMode = world.player.godTicks > 0;
    m_shipIsAway = !world.ship();
    m_watch.follow(world, m_document.rulebook().rulesOf(m_level), events);
    refresh();
}

void CollisionPanel::refresh()
{
    if (!isVisible())
        return;
    const Rules &rules = m_document.rulebook().rulesOf(m_level);
    const Verdicts verdicts = m_view->showPair(pair(), rules);
    m_methods->button(rules.integer(methodKey))->setChecked(true);
    m_names->setText(pair().green ? tr("Red: %1\nGreen: %2").arg(nameOf(pair().red), nameOf(*pair().green))
                                  : tr("Red: %1\nGreen: nothing").arg(nameOf(pair().red)));

    QString state;
    if (pair().isHit)
        state = tr("Hit!");
    else if (m_shipIsAway)
        state = tr("Where the ship last was");
    else if (pair().green)
        state = verdicts.gap >= 1 ? tr("Gap: %1").arg(static_cast<int>(verdicts.gap))
                                  : (m_godMode ? tr("Close, in god mode") : tr("Close"));
    m_state->setText(state);
    m_state->setForegroundRole(pair().isHit ? QPalette::Link : QPalette::WindowText);

    const auto say = [this](Method method, bool hit, const QString &words) {
        QLabel *label = m_verdicts[static_cast<std::size_t>(method)];
        label->setText(words);
        label->setForegroundRole(hit ? QPalette::Link : QPalette::WindowText);
    };
    say(Method::Circle, verdicts.circles, verdicts.circles ? tr("touch") : tr("apart"));
    say(Method::Pixel, verdicts.sharedPixels > 0, tr("%n shared", nullptr, verdicts.sharedPixels));
    say(Method::Exact, verdicts.outlines, verdicts.outlines ? tr("touch") : tr("apart"));
}

void CollisionPanel::resizeEvent(QResizeEvent *)
{
    refresh();
}

} // namespace sw
