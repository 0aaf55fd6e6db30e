// Runs one test class: `engine-tests SweepTest [Qt Test's arguments]`. It has no display, and a home of its own.
#include "engine/qt/QtText.h"
#include "tests/support/Test.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdio>

int main(int argc, char **argv)
{
    const auto named = sw::testClasses().find(argc > 1 ? argv[1] : "");
    if (named == sw::testClasses().end()) {
        std::fputs("Name one of these test classes:\n", stderr);
        for (const auto &[name, make] : sw::testClasses())
            std::fprintf(stderr, "  %s\n", name.c_str());
        return 2;
    }
    const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Tests must leave the desktop alone. Besides, libdbus leaks when SDL makes it look for a bus that is not there.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    const QApplication application(argc, argv);
    sw::installQtTextPlatform();
    QApplication::setOrganizationName("starwright");
    QApplication::setApplicationName("starwright");
    QLocale::setDefault(QLocale(QLocale::English));

    return QTest::qExec(named->second().get(), argc - 1, argv + 1);
}
