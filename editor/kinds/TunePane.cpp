#include "editor/kinds/TunePane.h"

#include "editor/kinds/NoteLane.h"
#include "editor/kinds/Topics.h"
#include "editor/kinds/Tunes.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/audio/music/Composer.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QRandomGenerator>

namespace sw {

TunePane::TunePane(Document &document)
    : m_document(document),
      m_random(QRandomGenerator::global()->generate64()),
      m_play(labelledButton("play", tr("Listen"), [this] { m_isPlaying ? stop() : play(); })),
      m_sections(new QButtonGroup(this))
{
    QToolButton *roll = labelledButton("roll", tr("Roll Another"), [this] {
        showSection(0);
        change(tr("Roll Tune"), [this](Tune &tune) { rollTune(tune, m_random); });
    });
    roll->setStatusTip(tr("Composes another tune in this mood. Undo brings back the one before."));
    QToolButton *places = menuButton({}, tr("Plays In"), [this](QMenu &menu) { fillPlacesMenu(menu); });
    places->setStatusTip(tr("Makes it the music of the whole game, or of some levels."));
    setLayout(column({row({roll, places, nullptr, m_play}), makeSectionButtons(), makeVoiceRows()}, {noMargins, 4}));
}

QLayout *TunePane::makeSectionButtons()
{
    const std::array titles{tr("Theme", "of a tune"), tr("Variation"), tr("Bridge", "of a tune"), tr("Reprise")};
    static_assert(std::tuple_size_v<decltype(titles)> == music::sections);
    QHBoxLayout *layout = row({});
    layout->setSpacing(2);
    for (int section = 0; const QString &title : titles) {
        QToolButton *button = toggleButton({}, title);
        button->setStatusTip(tr("Goes to these eight bars of the tune."));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setChecked(section == 0);
        m_sections->addButton(button, section++);
        layout->addWidget(button);
    }
    connect(m_sections, &QButtonGroup::idClicked, this, [this](int section) {
        showSection(section);
        if (m_isPlaying)
            Q_EMIT auditionRequested(&m_tune, section * music::stepsPerSection);
    });
    return layout;
}

QLayout *TunePane::makeVoiceRows()
{
    const std::array titles{tr("Melody"), tr("Chords"), tr("Bass"), tr("Drums")};
    static_assert(std::tuple_size_v<decltype(titles)> == tuneVoices.size());
    auto *grid = new QGridLayout;
    grid->setSpacing(3);
    for (const TuneVoice voice : tuneVoices) {
        const QString &title = titles[static_cast<std::size_t>(voice)];
        QToolButton *mute = toggleButton("sound", tr("Mute: %1").arg(title));
        connect(mute, &QToolButton::clicked, this, [this, mute, voice](bool muted) {
            change(mute->text(), [&](Tune &tune) {
                if (muted)
                    tune.values.set(Tune::mutingOf(voice), 1.0);
                else
                    tune.values.erase(Tune::mutingOf(voice));
            });
        });
        const QString rolling = tr("Roll: %1").arg(title);
        QToolButton *roll = toolButton("roll", rolling, [this, voice, rolling] {
            change(rolling, [&](Tune &tune) {
                rollVoice(tune, voice, m_random);
                // Unmute the voice, because a user who rolls it wants to hear it.
                tune.values.erase(Tune::mutingOf(voice));
            });
        });
        roll->setStatusTip(tr("Gives this voice other notes, and leaves the other voices as they are."));
        m_rows.push_back({mute, new NoteLane(title)});
        grid->addLayout(column({new QLabel(title), row({mute, roll, nullptr})}, {noMargins, 0}),
                        static_cast<int>(voice), 0);
        grid->addWidget(m_rows.back().lane, static_cast<int>(voice), 1);
    }
    grid->setColumnStretch(1, 1);
    return grid;
}

void TunePane::fillPlacesMenu(QMenu &menu)
{
    const Project &project = m_document.project();
    const auto offer = [&](const QString &title, LevelId scope) {
        const bool playsThere = musicOf(project, scope) == m_tune.name;
        addCheckable(menu, title, playsThere, [this, scope, playsThere] {
            m_document.edit(tr("Change Music"), place(), [&](Project &edited) {
                setMusic(edited, scope, playsThere ? std::nullopt : std::optional(m_tune.name));
            });
        });
    };
    offer(tr("The Whole Game"), LevelId::None);
    menu.addSeparator();
    for (const Shared<Level> &level : project.levels)
        offer(menuText(titleOf(project, level->id).toStdString()), level->id);
}

void TunePane::change(const QString &text, const std::function<void(Tune &)> &edit)
{
    m_document.edit(text, place(), [&](Project &project) { edit(editTune(project, m_tune.name)); });
    play();
}

void TunePane::showTune(const Tune &tune)
{
    if (tune == m_tune)
        return;
    if (tune.name != m_tune.name)
        showSection(0);
    m_tune = tune;
    for (const TuneVoice voice : tuneVoices) {
        const VoiceRow &shown = m_rows[static_cast<std::size_t>(voice)];
        shown.mute->setChecked(tune.isMuted(voice));
        shown.mute->setIcon(icon(tune.isMuted(voice) ? "mute" : "sound"));
        shown.lane->showNotes(music::compose(tune.mood(), tune.seed(), voice, tune.take(voice)), tune.isMuted(voice));
    }
    if (m_isPlaying)
        Q_EMIT auditionRequested(&m_tune, {});
}

void TunePane::play()
{
    if (m_isPlaying)
        return;
    setPlaying(true);
    Q_EMIT auditionRequested(&m_tune, m_sections->checkedId() * music::stepsPerSection);
}

void TunePane::stop()
{
    if (!m_isPlaying)
        return;
    setPlaying(false);
    showSection(m_sections->checkedId());
    Q_EMIT auditionRequested(nullptr, {});
}

void TunePane::setPlaying(bool playing)
{
    m_isPlaying = playing;
    m_play->setText(playing ? tr("Stop") : tr("Listen"));
    m_play->setIcon(icon(playing ? "pause" : "play"));
    m_play->setToolTip(m_play->text());
    m_play->setAccessibleName(m_play->text());
}

void TunePane::follow(std::optional<int> step)
{
    if (m_isPlaying && step)
        showSection(*step / music::stepsPerSection, step);
}

void TunePane::showSection(int section, std::optional<int> playing)
{
    m_sections->button(section)->setChecked(true);
    for (const VoiceRow &shown : m_rows)
        shown.lane->showSection(section, playing);
}

} // namespace sw
