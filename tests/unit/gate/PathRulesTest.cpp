#include "services/gate/PathRules.h"

#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QTest>

namespace gatehouse::test {

class PathRulesTest : public QObject {
    Q_OBJECT

private slots:
    void sortsPaths_data()
    {
        QTest::addColumn<bool>("secret");
        QTest::addColumn<bool>("protectedPath");
        for (const char *path : {".env", "api/.env.local", "prod.env", ".ENV", "deploy/id_rsa", "tls/server.key",
                                 "~/.ssh", "~/.ssh/config", "~/.aws/credentials"})
            QTest::newRow(path) << true << false;
        for (const char *path : {".git", "sub/.git/hooks/pre-commit", ".GIT/config", "docs/AGENTS.md", ".mcp.json",
                                 ".claude/settings.json", ".gatehouse/a", ".agents/a", "~/.deepagents/agent/AGENTS.md"})
            QTest::newRow(path) << false << true;
        for (const char *path :
             {"~/.config/gatehouse/config.toml", "~/.local/share/gatehouse/threads.db",
              "~/.local/state/gatehouse/a.log", "~/.deepagents/config.toml", "~/.deepagents/.state/auth.json"})
            QTest::newRow(path) << true << true;
        for (const char *path : {".env.example", "id_rsa.pub", "environment.py", ".env/bin/activate", ".gitignore",
                                 ".github/ci.yml", "~/.sshd", "key.txt", "~/.config/gatehouse2"})
            QTest::newRow(path) << false << false;
    }

    void sortsPaths()
    {
        const Scratch scratch;
        const QString path = scratch.path(QString(QTest::currentDataTag()).replace('~', scratch.home()));
        QTEST(PathRules().isSecret(path), "secret");
        QTEST(PathRules().isProtected(path), "protectedPath");
    }

    void placesThatAreLinksCountWhereTheyLead()
    {
        const Scratch scratch;
        scratch.write("dotfiles/ssh/work", "key");
        scratch.write("dotfiles/agent.toml", "");
        QVERIFY(QDir().mkpath(scratch.home() + "/.config/gatehouse"));
        QVERIFY(QFile::link(scratch.path("dotfiles/ssh"), scratch.home() + "/.ssh"));
        QVERIFY(QFile::link(scratch.path("dotfiles/agent.toml"), scratch.home() + "/.config/gatehouse/config.toml"));

        const PathRules rules;
        QVERIFY(rules.isSecret(scratch.path("dotfiles/ssh/work")));
        QVERIFY(rules.isSecret(scratch.path("dotfiles/agent.toml")));
        QVERIFY(rules.isProtected(scratch.path("dotfiles/agent.toml")));
        QVERIFY(!rules.isSecret(scratch.path("dotfiles/vimrc")));
    }
};

GATEHOUSE_TEST(PathRulesTest)

} // namespace gatehouse::test

#include "PathRulesTest.moc"
