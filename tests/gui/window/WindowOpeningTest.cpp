#include "tests/gui/window/WindowDriver.h"
#include "tests/support/FakeMcp.h"
#include "tests/support/TestRegistry.h"

#include <QDesktopServices>
#include <QFile>
#include <QUrl>

namespace gatehouse::test {

/// Stands in for the desktop, and notes the files that it is asked to open.
class FakeOpener : public QObject {
    Q_OBJECT

public:
    FakeOpener() { QDesktopServices::setUrlHandler("file", this, "note"); }
    ~FakeOpener() override { QDesktopServices::unsetUrlHandler("file"); }
    Q_DISABLE_COPY_MOVE(FakeOpener)

    QStringList paths;

public slots:
    void note(const QUrl &url) { paths.append(url.toLocalFile()); }
};

class WindowOpeningTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectsFileGoesToTheDesktopOnlyIfThatCannotRunIt_data()
    {
        QTest::addColumn<int>("page");
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("file");
        QTest::newRow("skill") << static_cast<int>(CommandId::Skills) << "skillsTable" << "skillsOpen"
                               << ".agents/skills/ship/SKILL.md";
        QTest::newRow("servers") << static_cast<int>(CommandId::Mcp) << "mcpServers" << "openMcpFile" << ".mcp.json";
    }

    void aProjectsFileGoesToTheDesktopOnlyIfThatCannotRunIt()
    {
        QFETCH(const int, page);
        QFETCH(const QString, table);
        QFETCH(const QString, button);
        QFETCH(const QString, file);
        WindowDriver app;
        FakeOpener desktop; // NOLINT(misc-const-correctness): Qt calls its slot
        app.scratch.write(".agents/skills/ship/SKILL.md", "---\ndescription: Ships it\n---\nSteps");
        FakeMcp(app.scratch).define(Json::object(), ".mcp.json");
        const QString path = app.scratch.path(file);
        QVERIFY(app.start());
        app.window().runCommand(static_cast<CommandId>(page));
        EVENTUALLY_EQUAL(app.rowsOf(table).size(), 1);
        QVERIFY(app.click(button));
        EVENTUALLY_EQUAL(desktop.paths, QStringList{path});

        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner));
        QVERIFY(app.click(button));
        EVENTUALLY_EQUAL(desktop.paths, QStringList({path, path.section('/', 0, -2)}));
    }
};

GATEHOUSE_TEST(WindowOpeningTest)

} // namespace gatehouse::test

#include "WindowOpeningTest.moc"
