#include "services/gate/CommandKinds.h"
#include "services/gate/RuleOffers.h"
#include "services/gate/SavedRules.h"
#include "services/gate/UserActs.h"
#include "services/store/DecisionTable.h"
#include "services/store/RuleTable.h"
#include "services/store/ThreadStore.h"
#include "services/workspace/LocalWorkspace.h"
#include "services/workspace/Paths.h"
#include "tests/support/Expect.h"
#include "tests/support/Permits.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/agent/Session.h"

#include <QTest>

namespace gatehouse::test {

class RulesTest : public QObject {
    Q_OBJECT

    struct Judged {
        Scratch scratch;
        LocalWorkspace files{scratch.project()};
        PathRules paths{files};
        GoalState goal;
        Policy policy{.paths = paths, .files = files, .goal = goal};

        Action command(const QString &text) const { return Action(Command{text, files.folder(), 60}); }
        Action writing(const QString &name) const
        {
            return Action(ChangeSet{{{QDir::cleanPath(scratch.path(name)),
                                      {},
                                      {.type = FileState::Type::File, .bytes = "x", .mode = 0644},
                                      "UTF-8"}}});
        }
        QString verdictOn(const Action &action) const
        {
            return QStringList{"allow", "classify", "ask", "deny"}.at(static_cast<int>(policy.judge(action).kind));
        }
        QStringList offered(const Action &action) const
        {
            QStringList texts;
            for (const RuleOffer &offer : offersFor(action, policy))
                texts << offer.describe();
            return texts;
        }
    };

    static void allowAlways(Session &session, RuleScope scope)
    {
        const QList<ReviewItem> items = session.review();
        ReviewAnswer answer = ruleOnAll({items}, true);
        answer.rulings.first().always = RuleChoice{0, scope};
        for (qsizetype at = 1; at < items.size(); ++at)
            answer.rulings[at].undecided = items.first().offers.first().alsoCovers.contains(items[at].callId);
        session.answer(answer);
    }

private slots:
    void proposesAPrefixThatSaysWhatRuns_data()
    {
        QTest::addColumn<QString>("prefix");
        const QMap<QString, QString> rows{{"pytest -q tests", "pytest"},
                                          {"python -m pytest -x", "python -m pytest"},
                                          {"python3.12 -m pip install a", "python3.12 -m pip install"},
                                          {".venv/bin/python manage.py test", ".venv/bin/python manage.py"},
                                          {"git show HEAD", "git show"},
                                          {"npm run lint -- a", "npm run lint"},
                                          {"uv run python -m pytest a", "uv run python -m pytest"},
                                          {"'./my tool' a", "'./my tool'"}};
        for (const auto &[line, prefix] : rows.asKeyValueRange())
            QTest::newRow(qPrintable(line)) << prefix;
        for (const char *line : {"bash run.sh",
                                 "/bin/sh -c ls",
                                 "python",
                                 "python -c 1",
                                 "python3 -",
                                 "python -m",
                                 "python -m timeit x",
                                 "node -e 1",
                                 "env pytest",
                                 "xargs rm",
                                 "sudo make",
                                 "timeout 5 pytest",
                                 "uv run",
                                 "uv run bash",
                                 "npx -y x",
                                 "git",
                                 "git -C a log",
                                 "git push",
                                 "rm a",
                                 "find .",
                                 "npm run",
                                 "rustup run stable cargo test",
                                 "npx tsx",
                                 "uv tool run",
                                 "ipython"})
            QTest::newRow(line) << "";
    }

    void proposesAPrefixThatSaysWhatRuns()
    {
        const SimpleCommand command =
            parseSimpleCommands(QTest::currentDataTag()).value_or(QList<SimpleCommand>(1)).first();
        QVERIFY(!command.isEmpty());
        QTEST(joinWords(proposedPrefix(command)), "prefix");
    }

    void aSavedRuleCoversTheCommandThatItCameFrom()
    {
        Judged f;
        f.scratch.write("sub/a", "");
        const Action line = f.command("cd sub && git show 2>&1 | head -5");
        const QList<RuleOffer> offers = offersFor(line, f.policy);
        QCOMPARE(offers.size(), 2);
        QCOMPARE(offers.first().describe(), "commands that start with “cd”, and commands that start with “git show”, "
                                            "and commands that start with “head”");
        f.policy.saved = offers.first().rules;
        QCOMPARE(f.verdictOn(line), "allow");
        QCOMPARE(f.verdictOn(f.command("git show; touch m")), "ask");

        const Action odd = f.command("echo $(date) > log");
        QCOMPARE(f.offered(odd), QStringList{"exactly the command “echo $(date) > log”"});
        f.policy.saved = offersFor(odd, f.policy).first().rules;
        QCOMPARE(f.verdictOn(odd), "allow");
        QCOMPARE(f.verdictOn(f.command("echo $(date) > log2")), "ask");
        QCOMPARE(f.verdictOn(Action(Command{"echo $(date) > log", f.scratch.path("sub"), 60})), "ask");
    }

    void noRuleReachesASecretOrProtectedPath()
    {
        Judged f;
        QCOMPARE(f.offered(f.writing("src/a.py")),
                 QStringList({"edits of ordinary source files", "changes to files that match “src/**”",
                              "changes to files that match “src/a.py”"}));
        QCOMPARE(f.offered(f.writing("Makefile")), QStringList{"changes to files that match “./Makefile”"});
        f.policy.saved = {
            {.kind = Rule::Kind::PathPattern, .pattern = "**"}, {.pattern = "cp"}, {.pattern = "git diff"}};
        QCOMPARE(f.verdictOn(f.writing("Makefile")), "allow");
        QCOMPARE(f.verdictOn(f.command("cp a b && git diff AGENTS.md")), "allow");
        for (const char *name : {".env", "AGENTS.md", ".git/hooks/h", "../a.py"}) {
            QCOMPARE(f.verdictOn(f.writing(name)), "ask");
            QCOMPARE(f.offered(f.writing(name)), QStringList());
            QCOMPARE(f.verdictOn(f.command(QString("cp a ") + name)), "ask");
            QCOMPARE(f.verdictOn(f.command(QString("git diff --output=") + name)), "ask");
        }
    }

    void theTargetOfASecretLinkIsSecret()
    {
        const Judged f;
        QVERIFY(QFile::link("settings.txt", f.scratch.path(".env")));
        QCOMPARE(f.policy.judge(f.writing("settings.txt")).reason, AskReason::SecretFile);
    }

    void aDenyRuleHoldsEvenInYolo_data()
    {
        QTest::addColumn<QString>("verdict");
        for (const char *line : {"git push", "ls && /usr/bin/git push -f", "'git' \"push\""})
            QTest::newRow(line) << "deny";
        for (const char *line :
             {"git -C . push", "env git push", "bash -c 'git push'", "$(echo git) push", "git pus?", "uv run git push",
              "uv run sh -c 'git push'", "find . -exec sh -c 'git push' ';'", "ls > a"})
            QTest::newRow(line) << "ask";
        for (const char *line : {"git status", "echo push", "pytest .", "git add a/push"})
            QTest::newRow(line) << "allow";
    }

    void aDenyRuleHoldsEvenInYolo()
    {
        Judged f;
        f.policy.mode = Mode::Yolo;
        f.policy.saved = {{.pattern = "git"}, {.stance = Rule::Stance::Deny, .pattern = "git push"}};
        QTEST(f.verdictOn(f.command(QTest::currentDataTag())), "verdict");
    }

    void anExactDenyRuleSeesThroughTheSameDisguises()
    {
        Judged f;
        f.policy.mode = Mode::Yolo;
        f.policy.saved = {{Rule::Stance::Deny, Rule::Kind::ExactCommand, "rm -rf /"}};
        QCOMPARE(f.verdictOn(f.command("ls; /bin/rm -rf /")), "deny");
        QCOMPARE(f.verdictOn(f.command("env rm -rf /")), "ask");
        QCOMPARE(f.verdictOn(f.command("rm -rf build/")), "allow");
    }

    void aDeniedPathHoldsHoweverItIsWrittenAndInASubfolder()
    {
        Judged f;
        f.policy.mode = Mode::Yolo;
        const QString project = parentOf(f.files.folder());
        for (const QString &pattern :
             QStringList{"gen", "project/gen/**", "project/gen/", "/project/gen/**", project + "/project/gen"}) {
            const Result<Rule> rule = checkedRule({.stance = Rule::Stance::Deny,
                                                   .kind = Rule::Kind::PathPattern,
                                                   .pattern = pattern,
                                                   .project = project});
            VERIFY_OK(rule);
            f.policy.saved = rulesOfThread({*rule}, ThreadInfo::create(f.files.folder()));
            QVERIFY2(f.verdictOn(f.writing("gen/a.py")) == "deny" && f.verdictOn(f.writing("a.py")) == "allow",
                     qPrintable(pattern));
        }
        QVERIFY(!checkedRule({.kind = Rule::Kind::PathPattern, .pattern = "/src/**"}));
    }

    void aDeniedLineOfSeveralCommandsIsNotHiddenBySmallChanges()
    {
        Judged f;
        f.policy.mode = Mode::Yolo;
        f.policy.saved = {{Rule::Stance::Deny, Rule::Kind::ExactCommand, "make && make install"}};
        QCOMPARE(f.verdictOn(f.command("make && make install")), "deny");
        QCOMPARE(f.verdictOn(f.command("make && make install 2>&1")), "ask");
        QCOMPARE(f.verdictOn(f.command("ls && make && make install")), "ask");
        QCOMPARE(f.verdictOn(f.command("make && make test")), "allow");
    }

    void aDeniedFolderMayHoldTheWholeProject()
    {
        Judged f;
        f.policy.mode = Mode::Yolo;
        for (const QString &pattern : QStringList{f.files.folder(), parentOf(f.files.folder())}) {
            f.policy.saved = {{Rule::Stance::Deny, Rule::Kind::PathPattern, pattern}};
            QCOMPARE(f.verdictOn(f.writing("src/a.py")), "deny");
        }
        f.policy.saved = {{Rule::Stance::Deny, Rule::Kind::PathPattern, "project"}};
        QCOMPARE(f.verdictOn(f.writing("src/a.py")), "allow");
    }

    void aDeniedPathHoldsForTheTargetOfItsLinks()
    {
        Judged f;
        f.policy.mode = Mode::Yolo;
        f.scratch.write("real{1}/a.py", "");
        QVERIFY(QFile::link("real{1}", f.scratch.path("link")));
        for (const QString &pattern : QStringList{"link", "link/**", "./link/*.py", f.scratch.path("link/a.py")}) {
            f.policy.saved = {{Rule::Stance::Deny, Rule::Kind::PathPattern, pattern}};
            QVERIFY2(f.verdictOn(f.writing("real{1}/a.py")) == "deny" && f.verdictOn(f.writing("a.py")) == "allow",
                     qPrintable(pattern));
        }
    }

    void aTokenThatTheUserTypesIsNotStored()
    {
        const Judged f;
        VERIFY_OK(permitUserAct(f.command("login ghp_" + QString("a1B2").repeated(9)), "Run"));
        VERIFY_OK(permitUserAct(f.command("ls"), "Run"));
        ThreadStore store = ThreadStore::open().value();
        const QList<DecisionRecord> records = listDecisions(store, {}).value();
        QCOMPARE(records.size(), 2);
        QVERIFY(actionBehind(store, records.first()) == f.command("ls") && !actionBehind(store, records.last()));
    }

    void deniesPathsAndHosts()
    {
        Judged f;
        f.policy.mode = Mode::Yolo;
        f.policy.saved = {{Rule::Stance::Deny, Rule::Kind::PathPattern, "vendor"},
                          {Rule::Stance::Deny, Rule::Kind::Host, "*.paste.invalid"}};
        QCOMPARE(f.verdictOn(f.writing("lib/vendor/a/b.py")), "deny");
        QCOMPARE(f.verdictOn(f.writing("lib/vendors.py")), "allow");
        QCOMPARE(f.verdictOn(Action(WebRequest{"https://a.paste.invalid/x"})), "deny");
        QCOMPARE(f.verdictOn(Action(WebRequest{"https://docs.invalid/x"})), "allow");
    }

    void theSandboxRuleNeedsAClosedSandboxAndLeavesTheWebOut()
    {
        Judged f;
        f.policy.isolation = Isolation::ClosedSandbox;
        f.policy.saved = offersFor(f.command("bash x"), f.policy).first().rules;
        QCOMPARE(f.verdictOn(f.command("rm -r $HOME")), "allow");
        QCOMPARE(f.verdictOn(f.writing("../a")), "allow");
        QCOMPARE(f.verdictOn(f.writing("AGENTS.md")), "ask");
        QCOMPARE(f.verdictOn(Action(WebRequest{"https://docs.invalid/"})), "ask");
        f.policy.isolation = Isolation::OpenSandbox;
        QCOMPARE(f.verdictOn(f.command("ls")), "ask");

        // Nor does a rule that was saved in a sandbox hold on this computer.
        QVERIFY(rulesOfThread(offersFor(f.command("pytest"), f.policy).first().rules, {}).isEmpty());
    }

    void fortyRunsCostOneDecision()
    {
        Session s;
        s.model.call(QList<ScriptedCall>(20, runCall("true --all")));
        for (int run = 0; run < 20; ++run)
            s.model.call({runCall("true " + QString::number(run))});
        s.model.say("Done.");
        s.send("go");
        allowAlways(s, RuleScope::Thread);
        QCOMPARE(s.statuses(), QList<ToolStatus>(40, ToolStatus::Done));
        QCOMPARE(std::ranges::count(s.all<ActionDecided>(), Decider::User, &ActionDecided::by), 1);
        QCOMPARE(s.all<ActionDecided>().last().reason, "always allow true");
    }

    void aRuleHoldsOnlyInItsScopeAndUntilItIsRemoved()
    {
        Session s;
        s.model.call({runCall("true")});
        s.model.call({runCall("echo")});
        s.model.say("Done.");
        s.send("go");
        allowAlways(s, RuleScope::Thread);
        allowAlways(s, RuleScope::Project);
        ThreadStore store = ThreadStore::open().value();
        const QList<Rule> rules = storedRules(store).value();
        QCOMPARE(rulesOfThread(rules, s.controller->info()).size(), 2);
        QCOMPARE(rulesOfThread(rules, ThreadInfo::create(s.scratch.project())), rules.sliced(1));
        QVERIFY(rulesOfThread(rules, ThreadInfo::create(s.scratch.home())).isEmpty());

        VERIFY_OK(removeRule(store, rules.last().id));
        s.model.call({runCall("true"), runCall("echo")});
        s.send("again");
        QCOMPARE(s.review().size(), 1);
        s.controller->stop();
        s.settle();
        VERIFY_OK(store.remove(s.controller->info().id));
        QVERIFY(storedRules(store).value().isEmpty());
    }

    void anAnswerCanNeitherInventARuleNorApproveByLeaving()
    {
        Session s;
        s.model.call({runCall("touch m")});
        s.send("go");
        ReviewAnswer answer = ruleOnAll({s.review()}, true);
        answer.rulings.first().undecided = true;
        s.answer(answer);
        QCOMPARE(s.review().size(), 1);
        answer.rulings.first() = {.digest = answer.rulings.first().digest, .approved = true, .always = RuleChoice{9}};
        s.answer(answer);
        QCOMPARE(s.ending().reason, TurnEnded::Reason::Failed);
        QVERIFY(!s.scratch.exists("m"));
    }

    void decisionsAreFilteredAndExportedWithoutSecrets()
    {
        Session s;
        const QString token = "ghp_" + QString("a1B2").repeated(9);
        s.model.call({writeCall("a.txt", "1"), runCall("echo " + token)});
        s.model.say("Done.");
        s.send("go");
        s.rule({true, false}, "not " + token);
        ThreadStore store = ThreadStore::open().value();
        QCOMPARE(listDecisions(store, {.approved = true}).value().size(), 1);
        QCOMPARE(listDecisions(store, {.thread = "another"}).value().size(), 0);

        QCOMPARE(exportDecisions(store, {.thread = s.controller->info().id}, s.scratch.path("out")).value(), 2);
        const QByteArray text = s.scratch.read("out");
        QVERIFY(!text.contains(token.toUtf8()));
        const Json newest = parseJson(text.split('\n').first());
        QCOMPARE(textOf(newest, "by"), "user");
        QVERIFY(!flagOf(newest, "approved", true));
        QVERIFY(textOf(memberOf(newest, "action"), "command").startsWith("echo "));
    }
};

GATEHOUSE_TEST(RulesTest)

} // namespace gatehouse::test

#include "RulesTest.moc"
