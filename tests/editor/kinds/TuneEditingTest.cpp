#include "editor/kinds/NoteLane.h"
#include "editor/kinds/TunePane.h"
#include "tests/editor/kinds/RuleDesk.h"
#include "tests/support/Test.h"

#include <QToolTip>

namespace sw {
namespace {

/// A project that refers to its first tune in every possible way, and to a sound that begins with the same name.
Project withTunes(const QByteArray &name)
{
    QByteArray root = "'tunes': [{'name': 'NAME'}, {'name': 'other'}], 'music': 'NAME', 'sounds': {'song': {}}, "
                      "'rules': [{'on': 'start', 'do': [{'music': 'NAME'}, {'sound': 'song'}, {'music': null}]}]";
    return game(root.replace("NAME", name), "{'kind': 'ship'}", "'music': '" + name + "'");
}

/// The Kinds tab, open at a tune.
struct TuneDesk : Desk {
    explicit TuneDesk(Project opened) : Desk(std::move(opened), Place::Panel::Kinds)
    {
        QObject::connect(&editor.tunePane(), &TunePane::auditionRequested, &window,
                         [this](const Tune *tune, std::optional<int> fromStep) {
                             heard = tune ? std::optional(*tune) : std::nullopt;
                             lastJump = fromStep.value_or(lastJump);
                         });
        if (!project().tunes.empty())
            editor.reveal({.panel = Place::Panel::Kinds, .topic = TuneName{tune().name}});
        settleLayouts();
    }
    ~TuneDesk() { editor.tunePane().stop(); }

    const Tune &tune() const { return project().tunes.at(0); }
    std::vector<music::Notes> shownNotes() const
    {
        std::vector<music::Notes> notes;
        for (const char *voice : {"Melody", "Chords", "Bass", "Drums"})
            notes.push_back(named<NoteLane>(editor, voice).notes());
        return notes;
    }

    std::optional<Tune> heard;
    int lastJump = -1;
};

class TuneEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFirstTuneIsHeardAtOnceAndBecomesTheGamesMusic()
    {
        TuneDesk desk(scene({}));
        for (const char *mood : {"Calm", "Driving"}) {
            choose(desk["New"], mood);
            QVERIFY(desk.heard == desk.project().tunes.back());
        }
        QVERIFY(desk.tune().mood() == Mood::Calm && desk.project().music == "tune");
        QVERIFY(named<QLabel>(desk.editor, "Note").text().contains("nowhere"));
        QCOMPARE(desk.steps(), 2);
        desk.document.undo();
        desk.document.undo();
        QVERIFY(!desk.heard && desk.project() == scene({}));
    }

    void rollingAVoiceChangesItAndNoOther()
    {
        TuneDesk desk(withTunes("song"));
        const std::array buttons{"Roll: Melody", "Roll: Chords", "Roll: Bass", "Roll: Drums"};
        for (std::size_t roll = 0; roll < 24; ++roll) {
            const std::vector<music::Notes> before = desk.shownNotes();
            click(desk[buttons[roll % 4]]);
            const std::vector<music::Notes> after = desk.shownNotes();
            for (std::size_t voice = 0; voice < 4; ++voice)
                QCOMPARE(after[voice] != before[voice], voice == roll % 4);
            QVERIFY(desk.heard == desk.tune());
        }
        QCOMPARE(desk.steps(), 24);
    }

    void rollingTheTuneKeepsWhatIsMutedAndUndoIsHeard()
    {
        TuneDesk desk(withTunes("song"));
        click(desk["Mute: Drums"]);
        const Tune before = desk.tune();
        click(desk["Roll Another"]);
        QVERIFY(desk.tune().seed() != before.seed() && desk.tune().isMuted(TuneVoice::Drums));
        desk.document.undo();
        QVERIFY(desk.heard == before);
        click(desk["Mute: Drums"]);
        QVERIFY(desk.project() == withTunes("song"));
    }

    void itPlaysFromTheChosenSectionUntilItIsStoppedOrOutOfSight()
    {
        TuneDesk desk(withTunes("song"));
        click(desk["Bridge"]);
        QVERIFY(!desk.heard);
        click(desk["Listen"]);
        QCOMPARE(desk.lastJump, 2 * music::stepsPerSection);
        click(desk["Variation"]);
        QCOMPARE(desk.lastJump, music::stepsPerSection);
        desk.editor.tunePane().follow(music::stepsPerTune - 1);
        QVERIFY(named<QToolButton>(desk.editor, "Reprise").isChecked());
        click(desk["Stop"]);
        QVERIFY(!desk.heard);
        click(desk["Listen"]);
        desk.editor.setCurrentIndex(0);
        QVERIFY(!desk.heard);
        QCOMPARE(desk.steps(), 0);
    }

    void renamingFollowsIntoTheGameItsLevelsAndItsRules()
    {
        TuneDesk desk(withTunes("song"));
        typeInto(desk["Name"], "other");
        QVERIFY(QToolTip::text().contains("already means"));
        typeInto(desk["Name"], "march");
        QCOMPARE(writeProject(desk.project()), writeProject(withTunes("march")));
        QCOMPARE(desk.steps(), 1);
    }

    void deletingSaysWhereItPlaysAndTakesItFromThere()
    {
        TuneDesk desk(withTunes("song"));
        desk.answers.expect("Delete");
        click(desk["Delete it"]);
        for (const char *use : {"Game — it is the music", "scene — it is the music", "change the music to song"})
            QVERIFY2(desk.answers.lastMessage.contains(use), use);
        QCOMPARE(writeProject(desk.project()),
                 writeProject(game("'tunes': [{'name': 'other'}], 'sounds': {'song': {}}, "
                                   "'rules': [{'on': 'start', 'do': [{'sound': 'song'}, {'music': null}]}]",
                                   "{'kind': 'ship'}")));
        QCOMPARE(desk.steps(), 1);
    }

    void aTuneOrALevelSaysWhereItPlays()
    {
        TuneDesk desk(withTunes("song"));
        choose(desk["Plays In"], "The Whole Game");
        QCOMPARE(named<QLabel>(desk.editor, "Note").text(), "It plays in scene.");
        choose(desk["Plays In"], "scene");
        QVERIFY(desk.project().music.empty() && !desk.project().levels[0]->music);

        desk.editor.setCurrentIndex(static_cast<int>(Place::Panel::Levels));
        settleLayouts();
        for (const auto &[entry, music] : {std::pair<QString, std::optional<std::string>>("other", "other"),
                                           {"Silence", ""},
                                           {"The whole game's", {}}}) {
            pick(desk["Music"], entry);
            QVERIFY(desk.project().levels[0]->music == music);
            QCOMPARE(named<QComboBox>(desk.editor, "Music").currentText(), entry);
        }
    }

    void aRuleChangesTheMusicToATuneANewOneOrSilence()
    {
        RuleDesk desk(game("'kinds': [{'name': 'a', 'rules': [{'on': 'start', 'do': [{'music': null}]}]}]"));
        desk.open("silence");
        chooseInPopup({"New Tune", "Tense"});
        QVERIFY(desk.text().contains("change the music to tune"));
        QVERIFY(desk.project().music.empty() && desk.steps() == 1);
        desk.open("tune");
        chooseInPopup({"silence"});
        QVERIFY(writeProject(desk.project()).find(R"({"music": null})") != std::string::npos);
    }
};

SW_TEST(TuneEditingTest)

} // namespace
} // namespace sw

#include "TuneEditingTest.moc"
