#include "tests/e2e/ProgramFixture.h"

namespace gatehouse::test {

class LanguageTest : public QObject {
    Q_OBJECT

    static constexpr const char *Chinese = "zh_CN.UTF-8";

private slots:
    void theLocaleChoosesTheLanguage_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("words");
        const QString chinese = "没有 --nonsense 这个选项";
        const QString english = "There is no flag --nonsense";
        QTest::newRow("LANG") << "LANG" << Chinese << chinese;
        QTest::newRow("LC_ALL") << "LC_ALL" << Chinese << chinese;
        QTest::newRow("Singapore") << "LANG" << "zh_SG.UTF-8" << chinese;
        QTest::newRow("second choice") << "LANGUAGE" << "de:zh_CN:en" << chinese;
        QTest::newRow("after English") << "LANGUAGE" << "en:zh_CN" << english;
        QTest::newRow("Traditional") << "LANG" << "zh_TW.UTF-8" << english;
        QTest::newRow("German") << "LANG" << "de_DE.UTF-8" << english;
    }

    void theLocaleChoosesTheLanguage()
    {
        QFETCH(const QString, variable);
        QFETCH(const QString, value);
        QFETCH(const QString, words);
        ProgramFixture f;
        f.setup.environment.insert(variable, value);
        const Ended ended = f.run({"--nonsense"});
        VERIFY_EXIT(ended, 2);
        VERIFY_CONTAINS(ended.err, words);
    }

    void jsonAndExitCodesAreTheSameInEveryLanguage()
    {
        ProgramFixture f;
        const QList<QStringList> lines{{"--nonsense", "--json"},
                                       {"threads", "show", "nothing", "--json"},
                                       {"auth", "list", "--json"},
                                       {"-n", "Go", "-M", "nobody:x", "--json"}};
        for (const QStringList &line : lines) {
            f.setup.environment.clear();
            const Ended english = f.run(line);
            f.setup.environment.insert("LANG", Chinese);
            const Ended chinese = f.run(line);
            QVERIFY(parseJson(english.out.toUtf8()).is_object());
            QCOMPARE(chinese.out, english.out);
            QCOMPARE(chinese.code, english.code);
            QCOMPARE(f.run(line.first(line.size() - 1)).code, english.code);
        }
    }

    void theHelpFitsATerminalInChinese()
    {
        ProgramFixture f;
        f.setup.environment.insert("LANG", Chinese);
        for (const QStringList &line : {QStringList{"--help"}, QStringList{"sandbox", "--help"}}) {
            const QString help = f.run(line).out;
            VERIFY_CONTAINS(help, "用法：");
            for (const QString &row : help.split('\n')) {
                const auto wide = std::ranges::count_if(row, [](QChar letter) { return letter >= u'⺀'; });
                QVERIFY2(row.size() + wide <= 80, qPrintable(row));
            }
        }
    }
};

GATEHOUSE_TEST(LanguageTest)

} // namespace gatehouse::test

#include "LanguageTest.moc"
