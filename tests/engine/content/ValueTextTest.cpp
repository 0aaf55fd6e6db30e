#include "engine/content/ValueText.h"

#include "engine/math/Random.h"
#include "tests/support/Test.h"

#include <cmath>

namespace sw {
namespace {

class ValueTextTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aNumberIsWrittenInItsFewestDigitsAndReadsBackEqual()
    {
        QCOMPARE(numberText(-3), "-3");
        QCOMPARE(numberText(0.0001), "0.0001");
        QCOMPARE(numberText(1e-30), "1e-30");
        Random random(1);
        for (int i = 0; i < 50'000; ++i) {
            const double digits = std::round(random.within(std::pow(10, i % 18 + 1)));
            const double value = digits * std::pow(10, random.integer(-30, 20));
            QVERIFY(QByteArray::fromStdString(numberText(value)).toDouble() == value);
        }
    }

    void aColourIsReadInEachOfItsFormsAndNoOther()
    {
        QVERIFY(parseColour("#1aF") == 0xff11aaffU);
        QVERIFY(parseColour("\u00a0 #01020304\n") == 0x04010203U);
        QCOMPARE(colourText(0x04010203), "#01020304");
        QCOMPARE(colourText(0xff0000ff), "#0000ff");
        for (const char *text : {"", "#", "123", "#1234", "#12g", "#-12345", "#0x1234", "# 12345"})
            QVERIFY2(!parseColour(text), text);
    }

    void digitsAreReadUpTo64Bits()
    {
        QVERIFY(parseUnsigned(" +18446744073709551615 ", 10) == UINT64_MAX);
        QVERIFY(parseUnsigned("0xFf", 16) == 255U);
        for (const char *text : {"", "-1", "1.0", "0x1", "18446744073709551616"})
            QVERIFY2(!parseUnsigned(text, 10), text);
    }
};

SW_TEST(ValueTextTest)

} // namespace
} // namespace sw

#include "ValueTextTest.moc"
