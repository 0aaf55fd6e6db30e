#pragma once

#include "engine/math/Space.h"
#include "engine/math/Vec.h"

#include <QTest>

#include <functional>
#include <map>
#include <memory>
#include <string>

namespace sw {

inline auto &testClasses()
{
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

template <class Test>
bool registerTest(const char *name)
{
    return testClasses().emplace(name, [] { return std::make_unique<Test>(); }).second;
}

} // namespace sw

template <>
inline char *QTest::toString(const sw::Vec &v)
{
    return toString(QString("(%1, %2)").arg(v.x, 0, 'g', 17).arg(v.y, 0, 'g', 17));
}

template <>
inline char *QTest::toString(const sw::Vec3 &v)
{
    return toString(QString("(%1, %2, %3)").arg(v.x).arg(v.y).arg(v.z));
}

#define SW_TEST(Class) [[maybe_unused]] const bool registered##Class = registerTest<Class>(#Class);

#define SW_NEAR(actual, expected, tolerance)                                                                           \
    do {                                                                                                               \
        const auto swActual = static_cast<double>(actual);                                                             \
        const auto swExpected = static_cast<double>(expected);                                                         \
        QVERIFY2(std::abs(swActual - swExpected) <= (tolerance),                                                       \
                 qPrintable(QString("%1 is %2, not %3").arg(#actual).arg(swActual).arg(swExpected)));                  \
    } while (false)
