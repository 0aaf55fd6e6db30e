#include "engine/json/Schema.h"

#include "engine/formats/Files.h"
#include "engine/json/ProjectWriter.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace sw {
namespace {

/// Judges only a value's keys and its nulls, as a validator of draft 7 does.
class KeyValidator
{
public:
    bool accepts(const QJsonValue &value) const { return accepts(m_root, value); }

private:
    bool accepts(const QJsonValue &node, const QJsonValue &value) const
    {
        if (!node.isObject())
            return node.toBool(true);
        if (node["$ref"].isString())
            return accepts(m_root["definitions"][node["$ref"].toString().section(u'/', -1)], value);
        const auto takes = [&](const QJsonValue &part) { return accepts(part, value); };
        const QJsonArray all = node["allOf"].toArray();
        const QJsonArray any = node["anyOf"].toArray();
        if (!std::all_of(all.begin(), all.end(), takes) ||
            (!any.isEmpty() && std::none_of(any.begin(), any.end(), takes)))
            return false;
        if (value.isNull() && !node["type"].isUndefined())
            return node["type"] == "null" || node["type"].toArray().contains("null");
        if (value.isNull())
            return node["enum"].isUndefined() && node["const"].isUndefined();
        for (qsizetype i = 0; i < value.toArray().size(); ++i) {
            if (!accepts(node["items"].isArray() ? node["items"][i] : node["items"], value[i]))
                return false;
        }
        return std::ranges::all_of(value.toObject().keys(),
                                   [&](const QString &key) { return acceptsMember(node, key, value[key]); });
    }

    bool acceptsMember(const QJsonValue &node, const QString &key, const QJsonValue &value) const
    {
        if (!node["properties"][key].isUndefined())
            return accepts(node["properties"][key], value);
        for (const QString &pattern : node["patternProperties"].toObject().keys()) {
            if (key.contains(QRegularExpression(pattern)))
                return accepts(node["patternProperties"][pattern], value);
        }
        return accepts(node["additionalProperties"], value);
    }

    const QJsonValue m_root = QJsonDocument::fromJson(writeSchema().c_str()).object();
};

using Rebuild = std::function<QJsonValue(const QJsonValue &)>;

/// Visits each value below `value`, with a function that gives the whole file with another value in its place.
void forEachPlace(const QJsonValue &value, const QString &path, const Rebuild &rebuild,
                  const std::function<void(const QJsonValue &, const QString &, const Rebuild &)> &visit)
{
    visit(value, path, rebuild);
    for (const QString &key : value.toObject().keys()) {
        const auto withMember = [&](const QJsonValue &member) {
            QJsonObject object = value.toObject();
            object[key] = member;
            return rebuild(object);
        };
        forEachPlace(value[key], path + u'.' + key, withMember, visit);
    }
    for (qsizetype i = 0; i < value.toArray().size(); ++i) {
        const auto withItem = [&](const QJsonValue &item) {
            QJsonArray list = value.toArray();
            list[i] = item;
            return rebuild(list);
        };
        forEachPlace(value[i], path + u'.' + QString::number(i), withItem, visit);
    }
}

const QByteArray everySortOfObject = gameText(
    "'fills': {'ship': '#123'}, 'roles': {'flame': 'square', 'pirate': 'square'}, 'sounds': {'ping': {'pitch': 400}},"
    "'curves': {'drag': {'points': [[0, 1]]}}, 'counters': [{'name': 'gems', 'most': 5}],"
    "'kinds': [{'name': 'mine', 'colour': '#fff', 'fill': '#000', 'seek': {'target': 'ship'}, 'pull': {'strength': 9},"
    "           'rules': [{'on': 'start', 'do': [{'set': 'ship.drag', 'to': 1}, {'pick': [{'spawn': 'mine'}]}]}]}]",
    "{'kind': 'mine', 'fill': '#111', 'seek': {'target': 'ship'}}",
    "'goal': {'type': 'clear'}, 'overrides': {'fills': {'wall': '#222'}, 'kinds': {'mine': {'pull': {'strength': 1}}}}");

class SchemaTest : public QObject
{
    Q_OBJECT

    const KeyValidator m_validator;

private Q_SLOTS:
    void everyPresetPassesWithAllItsSettingsStated()
    {
        for (const char *name : {"studio", "arcade", "campaign"}) {
            Project project = preset(name);
            spellOut(project);
            QVERIFY2(m_validator.accepts(QJsonDocument::fromJson(writeProject(project).c_str()).object()), name);
        }
    }

    void anUnknownKeyIsFlaggedInEveryObjectAndANullIsTakenWhereTheReaderTakesIt()
    {
        const QJsonValue file = QJsonDocument::fromJson(everySortOfObject).object();
        QVERIFY(m_validator.accepts(file));
        int nulls = 0;
        forEachPlace(
            file, "", std::identity(), [&](const QJsonValue &value, const QString &path, const Rebuild &rebuild) {
                const QJsonValue nulled = rebuild(QJsonValue::Null);
                const bool isRead = !hasErrors(readProject(QJsonDocument(nulled.toObject()).toJson()).problems);
                QVERIFY2(!isRead || m_validator.accepts(nulled), qPrintable(path));
                nulls += isRead ? 1 : 0;
                // The keys of these objects are names that the user chooses.
                if (!value.isObject() || path == ".sounds" || path.endsWith(".curves") ||
                    path.endsWith("overrides.kinds"))
                    return;
                for (const QString key : {"$comment", "misspelt"}) {
                    QJsonObject object = value.toObject();
                    object[key] = 1;
                    QVERIFY2(m_validator.accepts(rebuild(object)) == key.startsWith(u'$'),
                             qPrintable(path + u'.' + key));
                }
            });
        QVERIFY(nulls >= 10);
    }
};

SW_TEST(SchemaTest)

} // namespace
} // namespace sw

#include "SchemaTest.moc"
