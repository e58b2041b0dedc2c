#include "services/gate/ShellParser.h"

#include "services/base/Json.h"
#include "tests/support/Patience.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

namespace gatehouse::test {

class ShellParserTest : public QObject {
    Q_OBJECT

    /// As `[word][word]` for each command.
    static QStringList spell(const QList<SimpleCommand> &commands)
    {
        QStringList spelt;
        for (const SimpleCommand &command : commands) {
            QString &words = spelt.emplace_back();
            for (const ShellWord &word : command)
                words += '[' + word.text + ']';
        }
        return spelt;
    }

    static QString randomLine(QRandomGenerator &random)
    {
        static const QStringList pieces{
            " ",   " ",    " ", "a",   "b",     "2",   "中",   "'", "'",  "\"", "\"",   "\\",         ";p ",
            "|p ", "&&p ", "&", "|",   ";",     "$",   "$x",   "`", "(",  ")",  "{",    "}",          ",",
            "..",  "~",    "=", ":",   "#",     "!",   "<",    ">", "\n", "\t", "2>&1", ">/dev/null", "/dev/null",
            "%",   "-",    "@", "' '", "\" \"", "\\ ", "\\\"", "1", "&>", "]"};
        QString line = "p ";
        for (int count = random.bounded(1, 8); count > 0; --count)
            line += pieces.at(random.bounded(static_cast<int>(pieces.size())));
        return line;
    }

    /// The number of words of each command in shfmt's tree, or -1 for a node that runs or expands anything else.
    static QList<qsizetype> wordCountsIn(const Json &node)
    {
        const QStringList plain{"", "File", "BinaryCmd", "CallExpr", "Lit", "SglQuoted", "DblQuoted"};
        const bool hasMore = flagOf(node, "Background") || flagOf(node, "Negated") || flagOf(node, "Dollar") ||
                             !memberOf(node, "Assigns").empty();
        QList<qsizetype> counts;
        if (!plain.contains(textOf(node, "Type")) || hasMore)
            counts.append(-1);
        if (textOf(node, "Type") == "CallExpr")
            counts.append(std::ssize(memberOf(node, "Args")));
        if (node.is_structured()) {
            for (const Json &child : node)
                counts += wordCountsIn(child);
        }
        return counts;
    }

private slots:
    void readsPlainCommands_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QStringList>("commands");
        const auto row = [](const char *line, const QStringList &commands) { QTest::newRow(line) << line << commands; };
        row("cd sub && git show 2>&1 | head -5", {"[cd][sub]", "[git][show]", "[head][-5]"});
        row("a||b;c;", {"[a]", "[b]", "[c]"});
        row("grep 'a && $b' \"c; \\\"d\" e\\ f ''", {"[grep][a && $b][c; \"d][e f][]"});
        row("ls >/dev/null 2> /dev/null &>/dev/null -l", {"[ls][-l]"});
        row(R"(git diff HEAD~1 HEAD@{2} a#b -G"end$")", {"[git][diff][HEAD~1][HEAD@{2}][a#b][-Gend$]"});
        row(" ls \n", {"[ls]"});
    }

    void readsPlainCommands()
    {
        QFETCH(const QString, line);
        QTEST(spell(parseSimpleCommands(line).value_or(QList<SimpleCommand>())), "commands");
    }

    void understandsNothingElse()
    {
        for (const char *line : {"",
                                 ";",
                                 "ls &&",
                                 "ls ;; ls",
                                 "ls & touch m",
                                 "ls |& cat",
                                 "ls\ntouch m",
                                 "ls\rtouch m",
                                 "ls > m",
                                 "ls >> m",
                                 "ls < m",
                                 "ls >&m",
                                 "ls 2>&1m",
                                 "ls >/dev/nullm",
                                 "ls 3>/dev/null",
                                 "ls <<E",
                                 "ls $(touch m)",
                                 "ls `touch m`",
                                 "ls \"$(touch m)\"",
                                 "ls \"`touch m`\"",
                                 "ls <(touch m)",
                                 "ls $HOME",
                                 "ls \"$HOME\"",
                                 "ls $'\\x41'",
                                 "ls ~",
                                 "ls a=~/b",
                                 "ls .{env,x}",
                                 "ls {1..9}",
                                 "X=1 ls",
                                 "(ls)",
                                 "{ ls; }",
                                 "! ls",
                                 "time ls",
                                 "l?",
                                 "ls # c",
                                 "ls 'a'# c",
                                 "ls 'a",
                                 "ls \"a",
                                 "ls \\",
                                 "ls \\\n-l",
                                 "ls() { touch m; }"}) {
            QVERIFY2(!parseSimpleCommands(line), line);
        }
    }

    /// An independent parser finds the same commands, and nothing that expands.
    void agreesWithShfmtOnRandomLines()
    {
        QRandomGenerator random(20260202);
        for (int checked = 0; checked < 400;) {
            const QString line = randomLine(random) + (checked % 4 == 0 ? " || p a" : "");
            const std::optional<QList<SimpleCommand>> commands = parseSimpleCommands(line);
            if (!commands)
                continue;
            QProcess shfmt;
            shfmt.start("shfmt", {"--to-json", "--language-dialect", "bash"});
            shfmt.write(line.toUtf8());
            shfmt.closeWriteChannel();
            QVERIFY2(shfmt.waitForFinished(PatienceMs) && shfmt.exitCode() == 0,
                     qPrintable(line + ": " + shfmt.readAllStandardError()));

            QList<qsizetype> expected;
            for (const SimpleCommand &command : *commands)
                expected.append(command.size());
            QVERIFY2(wordCountsIn(parseJson(shfmt.readAllStandardOutput())) == expected, qPrintable(line));
            ++checked;
        }
    }

    /// Whatever the parser claims to understand, bash runs as exactly those commands with exactly those words.
    void agreesWithBashOnRandomLines()
    {
        const Scratch scratch;
        QRandomGenerator random(20260101);
        QByteArray script = "p() { local w; printf -v w '[%s]' p \"$@\"; printf '%s\\0' \"$w\" >>\"$HOME/log$n\"; }";
        QList<std::pair<QString, QStringList>> expected;
        while (expected.size() < 400) {
            const QString line = randomLine(random);
            const auto commands = parseSimpleCommands(line);
            const auto isStandIn = [](const SimpleCommand &command) { return command.first().text == "p"; };
            if (!commands || line.contains("||") || !std::ranges::all_of(*commands, isStandIn))
                continue;
            const QByteArray number = QByteArray::number(expected.size());
            scratch.write(scratch.home() + "/line" + number, line.toUtf8());
            script += "\nn=" + number + "; . \"$HOME/line$n\"";
            expected.append({line, spell(*commands)});
        }

        QProcess bash;
        bash.setWorkingDirectory(scratch.project());
        bash.start("bash", {"-c", script});
        QVERIFY(bash.waitForFinished(2 * PatienceMs));
        QCOMPARE(bash.readAllStandardError(), "");
        for (int number = 0; auto [line, commands] : expected) {
            const QByteArray log = scratch.read(scratch.home() + "/log" + QString::number(number++));
            QStringList ran = QString::fromUtf8(log.constData(), log.size()).split(QChar(), Qt::SkipEmptyParts);
            ran.sort(); // a pipeline's commands run side by side
            commands.sort();
            QVERIFY2(ran == commands, qPrintable(line + " ran as " + ran.join(' ')));
        }
        QVERIFY(QDir(scratch.project()).isEmpty());
    }
};

GATEHOUSE_TEST(ShellParserTest)

} // namespace gatehouse::test

#include "ShellParserTest.moc"
