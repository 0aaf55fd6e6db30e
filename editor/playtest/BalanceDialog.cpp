#include "editor/playtest/BalanceDialog.h"

#include "editor/kinds/Topics.h"
#include "editor/sentences/NameParts.h"
#include "editor/sentences/Sentence.h"
#include "engine/playtest/Findings.h"
#include "engine/playtest/Sensitivity.h"

#include <QtConcurrentMap>
#include <QtConcurrentRun>

namespace sw {
namespace {

using Measure = BalanceTarget::Measure;

QString parameterText(const Parameter &parameter, const Project &project)
{
    if (parameter.setting) {
        const ValueInfo &info = settingTable[*parameter.setting];
        return BalanceDialog::tr("%1: %2").arg(
            translated(std::ranges::find(sectionTable, info.section(), &Choice::key)->label), translated(info.label));
    }
    QStringList words;
    if (parameter.rule)
        words += BalanceDialog::tr("rule %1").arg(*parameter.rule + 1);
    if (parameter.verb && parameter.verb != parameter.property && parameter.variable.empty())
        words += outlineOf(translated(infoOf(*parameter.verb).phrase));
    words += outlineOf(translated(parameter.property == Property::Seconds ? infoOf(Trigger::Every).phrase
                                                                          : infoOf(parameter.property).phrase));
    if (!parameter.variable.empty())
        words.back() = nameText(parameter.variable, ValueType::Variable, Names(project));
    words.removeAll(QString());
    if (parameter.isInACondition)
        words.back() = BalanceDialog::tr("condition");
    if (!parameter.formula.empty())
        words += QString::fromStdString(parameter.formula);
    return BalanceDialog::tr("%1: %2").arg(titleOf(project, topicOf(parameter.owner)), words.join(", "));
}

} // namespace

BalanceDialog::BalanceDialog(QWidget *parent, Document &document, LevelId level) : QDialog(parent), m_document(document)
{
    setWindowTitle(tr("Balance"));
    m_pilot->setCurrentIndex(static_cast<int>(m_target.skill));
    m_measure->addItems({tr("should last this many seconds"), tr("should win this many games in 100")});
    m_amount->setValue(m_target.value);
    m_scope->setToolTip(tr("Play the whole game, or one level alone"));
    m_scope->setScope(level);
    m_result->setAccessibleName(tr("Result"));
    layOut();
    offerParameters();

    connect(m_measure, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_target.measure = static_cast<Measure>(index);
        m_amount->setRange(m_target.measure == Measure::Length ? Range{1, 3600} : Range{0, 100});
        m_amount->setValue(m_target.value = m_target.measure == Measure::Length ? 90 : 60);
    });
    const auto isToBeWon = [&](const Shared<Level> &each) {
        return (level == LevelId::None || each->id == level) && canBeWon(*each, document.project());
    };
    if (std::ranges::any_of(document.project().levels, isToBeWon))
        m_measure->setCurrentIndex(static_cast<int>(Measure::Wins));
    connect(m_amount, &NumberField::entered, this, [this](double value) {
        m_amount->setValue(m_target.value = value);
        forgetResult();
    });
    for (const QComboBox *box : {m_pilot, m_measure, m_parameter})
        connect(box, &QComboBox::currentIndexChanged, this, &BalanceDialog::forgetResult);
    connect(m_parameter, &QComboBox::activated, this, [this] { m_chosenKey = parameter().key; });
    connect(m_anySign, &QCheckBox::toggled, this, &BalanceDialog::forgetResult);
    connect(m_scope, &ScopeBox::scopeChanged, this, &BalanceDialog::offerParameters);
    connect(m_start, &QPushButton::clicked, this,
            [this] { m_search.isRunning() ? void(m_cancelled = true) : start(); });
    connect(m_apply, &QPushButton::clicked, this, &BalanceDialog::apply);
    connect(&m_search, &QFutureWatcherBase::finished, this, &BalanceDialog::showResult);
}

BalanceDialog::~BalanceDialog()
{
    m_cancelled = true;
    m_search.waitForFinished();
}

void BalanceDialog::layOut()
{
    m_parameter->setMaxVisibleItems(20);
    m_parameter->setStyleSheet("combobox-popup: 0;");
    auto *form = new QFormLayout(m_form);
    form->setContentsMargins({});
    form->addRow(tr("Pilot"), row({m_pilot, m_measure, m_amount, m_scope, nullptr}));
    form->addRow(tr("Vary"), row({{m_parameter, 1}, m_anySign}));
    m_patient->setToolTip(tr("Otherwise it plays fewer games where they are slow, to be done within about a minute"));
    form->addRow(QString(), m_patient);
    QLabel *note = plainLabel(theme::faint, tr("These players are simulated: people will differ."));
    auto *close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    for (QPushButton *button : {m_start, m_apply, close})
        button->setAutoDefault(false); // Enter belongs to the number's field.
    m_result->setMinimumHeight(3 * fontMetrics().lineSpacing());
    setLayout(column({m_form, {m_plot, 1}, m_result, note, row({m_start, m_progress, nullptr, m_apply, close})}));
    resize(680, 460);
}

void BalanceDialog::offerParameters()
{
    const std::vector<Parameter> all = parametersOf(m_document.project(), m_scope->scope());
    // The project's own numbers come first, since they are the likelier choices.
    m_parameters.clear();
    for (const bool isASetting : {false, true})
        std::ranges::copy_if(all, std::back_inserter(m_parameters), [=](const Parameter &each) {
            return each.isLikely && each.setting.has_value() == isASetting;
        });
    m_parameter->clear();
    for (const Parameter &each : m_parameters)
        m_parameter->addItem(tr("%1 (now %2)").arg(parameterText(each, m_document.project()), shownNumber(each.value)));
    const auto chosen = std::ranges::find(m_parameters, m_chosenKey, &Parameter::key);
    m_parameter->setCurrentIndex(
        static_cast<int>(chosen != m_parameters.end() ? chosen - m_parameters.begin() : firstWithAnEffect()));
    forgetResult();
}

/// The numbers that are made to set how hard a game is are tried first.
std::ptrdiff_t BalanceDialog::firstWithAnEffect() const
{
    constexpr std::size_t mostTried = 40;
    std::vector<const Parameter *> candidates;
    for (const Parameter &each : m_parameters) {
        if (each.key == "game.difficulty" || (each.key == "field.gravityY" && each.value != 0))
            candidates.push_back(&each);
    }
    for (const Parameter &each : m_parameters) {
        if (candidates.size() < mostTried && each.value != 0 && (!each.setting || each.key.starts_with("ship.")))
            candidates.push_back(&each);
    }
    const Sensitivity sensitivity(m_document.project(), m_scope->scope());
    const auto found =
        std::ranges::find_if(candidates, [&](const Parameter *each) { return sensitivity.hasAnEffect(*each); });
    return (found != candidates.end() ? *found : candidates.front()) - m_parameters.data();
}

const Parameter &BalanceDialog::parameter() const
{
    return m_parameters[m_parameter->currentIndex()];
}

void BalanceDialog::forgetResult()
{
    m_plot->start(m_target);
    m_result->clear();
    m_apply->setEnabled(false);
    m_start->setText(tr("Find the Value"));
    m_progress->hide();
}

void BalanceDialog::start()
{
    m_amount->clearFocus(); // This commits what was typed.
    m_target.skill = static_cast<Skill>(m_pilot->currentIndex());
    m_target.level = m_scope->scope();
    m_target.mayChangeSign = m_anySign->isChecked();
    m_target.allowance = m_patient->isChecked() ? infinity : BalanceTarget::usualAllowance;
    forgetResult();
    m_form->setEnabled(false);
    m_start->setText(tr("Cancel"));
    m_progress->setValue(0);
    m_progress->show();
    m_cancelled = false;
    const auto play = [this](const ProjectPointer &project, const std::vector<Trial> &trials) {
        QThreadPool pool;
        pool.setThreadPriority(QThread::IdlePriority);
        const GameConfig gameConfig(project);
        const auto reports =
            QtConcurrent::blockingMapped<std::vector<GameReport>>(&pool, trials, [&](const Trial &trial) {
                return m_cancelled ? GameReport()
                                   : playTrial(gameConfig, trial, [this](const auto &...) { return !m_cancelled; });
            });
        return m_cancelled ? std::vector<GameReport>() : reports;
    };
    const auto report = [this](const BalanceSample &sample, double progress) {
        QMetaObject::invokeMethod(this, [this, sample, progress] {
            m_plot->add(sample);
            m_progress->setValue(static_cast<int>(100 * progress));
        });
    };
    m_search.setFuture(
        QtConcurrent::run([project = m_document.projectPointer(), varied = parameter(), target = m_target,
                           host = BalanceHost{play, report}] { return balance(*project, varied, target, host); }));
}

void BalanceDialog::showResult()
{
    using enum BalanceResult::Verdict;
    const auto [verdict, best, searched] = m_search.result();
    m_form->setEnabled(true);
    m_start->setText(tr("Find the Value"));
    m_progress->hide();
    if (verdict == Cancelled || verdict == NoEffect) {
        m_result->setText(verdict == Cancelled
                              ? tr("Cancelled.")
                              : tr("This number has no effect: the games went alike at every value from %1 to %2.")
                                    .arg(shownNumber(searched.min), shownNumber(searched.max)));
        return;
    }
    const auto whole = [](double number) { return shownNumber(std::round(number)); };
    const QString pattern =
        m_target.measure == Measure::Length
            ? tr("At %1, the median of %2 fresh games was %3 s. The true one is likely between %4 and %5 s.")
            : tr("At %1, %3 % of %2 fresh games were won. The true share is likely between %4 and %5 %.");
    const QString result = pattern.arg(shownNumber(best.value), QString::number(best.games),
                                       whole(best.result.value) + (best.isCut ? "+" : ""), whole(best.result.low),
                                       whole(best.result.high));
    QString frame = tr("%1 Values from %2 to %3 were tried.");
    if (verdict == OutOfReach)
        frame = tr("The target is out of reach from %2 to %3, and this came nearest. %1");
    if (verdict == Enclosed)
        frame =
            tr("From %2 to %3 there are results on both sides of the target, but no try met it. This came nearest. %1");
    m_result->setText(frame.arg(result, shownNumber(searched.min), shownNumber(searched.max)));
    m_plot->choose(best);
    m_apply->setEnabled(true);
}

void BalanceDialog::apply()
{
    const Parameter &varied = parameter();
    const Place place{.panel = varied.setting ? Place::Panel::Tuning : Place::Panel::Kinds,
                      .level = m_target.level,
                      .setting = varied.setting,
                      .topic = topicOf(varied.owner)};
    m_document.edit(tr("Balance"), place, [&](Project &project) { varied.set(project, m_search.result().best.value); });
    accept();
}

} // namespace sw
