#include "app/screens/Boards.h"

#include "engine/qt/QtText.h"

namespace sw {

void drawTopTen(Page &page, double top, const QList<HighScore> &scores, std::optional<qsizetype> highlighted)
{
    if (scores.isEmpty())
        return;
    constexpr qsizetype rows = Records::tableSize / 2;
    page.write(Text::tr("Top ten").toStdString(), {0, top}, {14, 0.6});
    for (qsizetype i = 0; i < scores.size(); ++i) {
        const double centre = scores.size() <= rows ? 0 : (i < rows ? -210 : 210);
        const double y = top + 32 + 26.0 * static_cast<double>(i % rows);
        const double opacity = i == highlighted ? 1 : 0.7;
        page.write(std::to_string(i + 1), {centre - 95, y}, {14, opacity, Align::Right});
        page.write(scores[i].initials.toStdString(), {centre - 70, y}, {14, opacity, Align::Left, 60});
        page.write(std::to_string(scores[i].score), {centre + 115, y}, {14, opacity, Align::Right, 115});
        if (i == highlighted)
            page.write(">", {centre - 135, y}, {14});
    }
}

QString helpLine(const Bindings &bindings, const std::vector<Action> &actions, bool gamepad)
{
    QStringList parts;
    for (const Action action : actions)
        parts += Text::tr("%1: %2").arg(translated(infoOf(action).label), bindings.describe(action, gamepad));
    return parts.join("     ");
}

void drawControls(Page &page, const Bindings &bindings, const Settings &settings, const Circumstances &circumstances)
{
    const auto line = [&](std::vector<Action> actions, bool gamepad) {
        if (!settings.flag("hyperspace.enabled"))
            std::erase(actions, Action::Hyperspace);
        return helpLine(bindings, actions, gamepad);
    };
    using enum Action;
    QStringList lines{line({Left, Right, Thrust}, false), line({Fire, Hyperspace, Pause}, false)};
    if (circumstances.mouseAim)
        lines += Text::tr("Mouse: point to aim, click to fire, right button to thrust");
    if (circumstances.gamepad)
        lines += Text::tr("Stick: turn") + "     " + line({Thrust, Fire, Hyperspace}, true);
    for (qsizetype i = 0; i < lines.size(); ++i)
        page.write(lines[i].toStdString(), {0, 332 - 25.0 * static_cast<double>(lines.size() - 1 - i)}, {13, 0.8});
}

} // namespace sw
