#include "tests/support/TestRegistry.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"

#include <QDir>
#include <QTest>
#include <QTextDocumentFragment>

#include <cmath>

namespace gatehouse::test {

class ThemeTest : public QObject {
    Q_OBJECT

    /// As the Web Content Accessibility Guidelines define it.
    static double contrast(const QColor &one, const QColor &other)
    {
        const auto luminance = [](const QColor &color) {
            const auto linear = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
            return (0.2126 * linear(color.redF())) + (0.7152 * linear(color.greenF())) +
                   (0.0722 * linear(color.blueF()));
        };
        const double a = luminance(one) + 0.05;
        const double b = luminance(other) + 0.05;
        return std::max(a, b) / std::min(a, b);
    }

    static QStringList faintPairs(const QList<QColor> &inks, const QList<QColor> &grounds)
    {
        QStringList faint;
        for (const QColor &ink : inks) {
            for (const QColor &ground : grounds) {
                if (contrast(ink, ground) < 4.5)
                    faint.append(ink.name() + " on " + ground.name() + ": " + QString::number(contrast(ink, ground)));
            }
        }
        return faint;
    }

    static bool shows(const QPixmap &pixmap, const QColor &color)
    {
        const QImage image = pixmap.toImage();
        for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
            if (image.pixelColor(pixel % image.width(), pixel / image.width()) == color)
                return true;
        }
        return false;
    }

private slots:
    void initTestCase() { ThemeManager::instance().install(); }

    void cleanup()
    {
        ThemeManager::instance().setSystemDark(false);
        ThemeManager::instance().setPreference(ThemeManager::Preference::System);
    }

    void textIsLegibleOnEveryGroundItIsUsedOn()
    {
        QCOMPARE(faintPairs({Qt::gray}, {Qt::white}).size(), 1);
        for (const Theme &t : {darkTheme(), lightTheme()}) {
            const QList<QColor> code{t.text, t.keyword, t.string, t.number, t.comment, t.type};
            const QStringList faint =
                faintPairs({t.text, t.muted, t.accent, t.good, t.warn, t.bad}, {t.base, t.side, t.raised, t.selected}) +
                faintPairs(code, {t.base, t.raised, t.addedLine, t.removedLine}) +
                faintPairs({t.text, t.keyword, t.string, t.number, t.type}, {t.addedWord, t.removedWord}) +
                faintPairs({t.onAccent}, {t.accent}) + faintPairs({t.muted}, {t.addedLine, t.removedLine});
            QVERIFY2(faint.isEmpty(), qPrintable(faint.join(", ")));
        }
    }

    void textStaysLegibleUnderThePointerAndWhenSelected()
    {
        for (const bool dark : {false, true}) {
            ThemeManager::instance().setSystemDark(dark);
            const Theme &t = theme();
            const auto hovered = [&t](const QColor &ground) { return mix(ground, t.text, hoverWash().alphaF()); };
            const QPalette palette;
            const QStringList faint = faintPairs({t.text, t.muted}, {hovered(t.base), hovered(t.side)}) +
                                      faintPairs({palette.highlightedText().color()}, {palette.highlight().color()}) +
                                      faintPairs({palette.placeholderText().color()}, {t.base, t.raised});
            QVERIFY2(faint.isEmpty(), qPrintable(faint.join(", ")));
        }
    }

    void theSystemDecidesOnlyUntilTheUserDoes()
    {
        ThemeManager &manager = ThemeManager::instance();
        const Label label("text", FontRole::Body, &Theme::bad);
        manager.setSystemDark(true);
        manager.assumeSystemDark(false);
        QVERIFY(theme().dark);
        QCOMPARE(label.palette().windowText().color(), darkTheme().bad);
        manager.setPreference(ThemeManager::Preference::Light);
        manager.setSystemDark(true);
        QVERIFY(!theme().dark);
        QCOMPARE(label.palette().windowText().color(), lightTheme().bad);
    }

    void everyIconDrawsInTheThemeOfTheMoment()
    {
        const QFileInfoList files = QDir(":/icons").entryInfoList();
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files) {
            const QIcon drawing = icon(file.baseName(), &Theme::accent);
            for (const bool dark : {false, true}) {
                ThemeManager::instance().setSystemDark(dark);
                QVERIFY2(shows(drawing.pixmap(64), theme().accent), qPrintable(file.fileName()));
            }
        }
    }

    void outsideTextStaysText()
    {
        const QString text = "<b>R&D</b>";
        QCOMPARE(QTextDocumentFragment::fromHtml(plainToolTip(text)).toPlainText(), text);
        QCOMPARE(Label(text).textFormat(), Qt::PlainText);
        QVERIFY(Button(text).shortcut().isEmpty());
    }
};

GATEHOUSE_TEST(ThemeTest)

} // namespace gatehouse::test

#include "ThemeTest.moc"
