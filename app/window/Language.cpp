#include "app/window/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace sw {
namespace {

constexpr auto languageKey = "window/language";

QString firstKnown(const QStringList &wanted)
{
    for (const QString &name : wanted) {
        for (const Language &language : languages) {
            if (name.section(u'-', 0, 0) == QLatin1String(language.code))
                return language.code;
        }
    }
    return languages.front().code;
}

} // namespace

QString chosenLanguage()
{
    return QSettings().value(languageKey).toString();
}

void chooseLanguage(const QString &code)
{
    QSettings().setValue(languageKey, code);
    applyLanguage(code);
}

void applyLanguage(const QString &code)
{
    const QString language = firstKnown(QStringList(code) + QLocale::system().uiLanguages());
    // Numbers follow the system, unless that would put English marks into a translated text.
    const bool isEnglishSystem =
        QLocale::system().language() == QLocale::C || QLocale::system().language() == QLocale::English;
    QLocale::setDefault(isEnglishSystem && language != "en" ? QLocale(language) : QLocale::system());
    qDeleteAll(qApp->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    // English has a file too, for its plural forms.
    for (const QString &file : {QString(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_"),
                                QString(":/translations/starwright_")}) {
        if (auto *translator = new QTranslator(qApp); translator->load(file + language))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace sw
