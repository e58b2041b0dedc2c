#include "models/Tr.h"
#include "services/base/Translations.h"
#include "services/store/RuleTable.h"
#include "services/store/ThreadStore.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/modes/AutoSession.h"

#include <QRegularExpression>

namespace gatehouse::test {

/// The user reads Chinese, and writes English. So no Chinese may reach a model.
class ModelLanguageTest : public QObject {
    Q_OBJECT

    static QString chineseSentTo(const ScriptedModel &model)
    {
        static const QRegularExpression han(R"(.{0,80}\p{Han}.{0,40})");
        for (const ScriptedRequest &request : model.requests()) {
            if (const auto match = han.match(QString::fromStdString(request.json().dump())); match.hasMatch())
                return match.captured();
        }
        return {};
    }

private slots:
    void initTestCase() { installTranslations("zh_cn"); }
    void cleanupTestCase() { installTranslations(); }

    void englishLastsAsLongAsItsScope()
    {
        {
            const InEnglish outer;
            {
                const InEnglish inner;
            }
            QCOMPARE(Tr::tr("%n file(s)", nullptr, 2), "2 files");
        }
        QCOMPARE(Tr::tr("%n file(s)", nullptr, 2), "2 个文件");
    }

    void mistakesAndRefusalsAreToldInEnglish()
    {
        Session s;
        s.scratch.write("src/a.txt", "one\n");
        QVERIFY(withStore([](ThreadStore &store) {
            return storeRules(store, {{.stance = Rule::Stance::Deny, .pattern = "touch"}});
        }));
        s.model.call({readCall("nothing.txt"), readCall("src"), readCall("/proc/self/environ")});
        s.model.call({editCall("nothing.txt", "a", "b")});
        s.model.call({runCall("touch m")});
        s.model.say("Done.");
        s.send("Go");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "a rule against commands that start with");
        VERIFY_CONTAINS(s.all<ActionDecided>().value(0).reason, "禁止以“touch”开头的命令");
        QCOMPARE(chineseSentTo(s.model), "");
    }

    void aSubagentsFailureIsToldInEnglish()
    {
        Session s;
        s.model.call({{"task", {{"description", "Look around"}, {"subagent_type", "general-purpose"}}}});
        s.model.fail(403, "No");
        s.model.say("Done.");
        s.send("Go");
        s.rule({true});
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "denied access");
        QCOMPARE(chineseSentTo(s.model), "");
    }

    void aClassifiersFailureIsToldInEnglish()
    {
        AutoSession s;
        s.propose("c1", {.text = "Sure."});
        s.model.say("Done.");
        s.send("Go");
        VERIFY_CONTAINS(s.model.lastToolResults().value(0), "classifier_unavailable");
        QCOMPARE(chineseSentTo(s.model), "");
    }
};

GATEHOUSE_TEST(ModelLanguageTest)

} // namespace gatehouse::test

#include "ModelLanguageTest.moc"
