// Files that people write by hand.

#include "models/goal/RubricText.h"
#include "services/base/Json.h"
#include "services/config/DotEnv.h"
#include "services/config/Toml.h"
#include "services/extensions/UserFile.h"
#include "services/skills/FrontMatter.h"
#include "tests/fuzz/FuzzTarget.h"

namespace gatehouse::test {
namespace {

bool fuzzRubric(const QByteArray &bytes)
{
    const Result<Criteria> criteria = parseRubric(QString::fromUtf8(bytes), "rubric");
    require(!criteria || parseRubric(formatRubric(*criteria), "rubric") == *criteria, "the text form parses back");
    return criteria.has_value();
}

QMap<QStringList, QByteArray> tomlValuesIn(const QString &text)
{
    QMap<QStringList, QByteArray> values;
    for (const TomlEntry &entry : readToml(text, "file").value_or(QList<TomlEntry>()))
        values.insert(entry.key, entry.json);
    return values;
}

bool fuzzToml(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const Result<QString> edited = editToml(text, {{"ui", "theme"}, QString("dark")}, "file");
    if (!edited)
        return false;
    QMap<QStringList, QByteArray> wanted = tomlValuesIn(text);
    wanted.insert({"ui", "theme"}, R"("dark")");
    require(tomlValuesIn(*edited) == wanted, "one value is set, and the others stay");
    return true;
}

bool fuzzUserJson(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const Result<UserJson> read = UserJson::parse(text, "file");
    const Json strict = parseJson(text.toUtf8());
    require(strict.is_discarded() || (read.has_value() && read->value() == strict), "strict JSON reads as it is");
    require((read ? read->faultAt({"a", "b"}, {}) : read.error()).message.startsWith("file:"),
            "a fault names the file");
    return read.has_value();
}

bool fuzzFrontMatter(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes).remove('\r');
    const Result<FrontMatter> matter = FrontMatter::parse(text, "/skill/file");
    if (!matter)
        return false;
    require(!matter->description().isEmpty() && !matter->description().contains('\n'), "the description is one line");
    require(!matter->name().isEmpty() && !matter->name().contains(' '), "the name is one word");
    require(text.trimmed().endsWith(matter->body), "the body is the end of the file");
    return true;
}

bool fuzzDotEnv(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes).remove('\r');
    const QString literal = QString(text).remove('\'');
    require(parseDotEnv("KEY='" + literal + "'\n", "file").values == QMap<QString, QString>{{"KEY", literal}},
            "single quotes keep any text");
    const DotEnv read = parseDotEnv(text, "file");
    require(!read.values.contains("PATH") && !read.values.contains("LD_PRELOAD"), "the shell's own are never set");
    require(!read.values.contains(QString()), "every value has a name");
    return !read.values.isEmpty();
}

} // namespace

FuzzTargets userFileTargets()
{
    return {
        {"rubric",
         {fuzzRubric,
          {"# Done\n- It builds\n  check: make -j2\n  protect: tests/**, `a b`\n  timeout: 90\n- 文\n  more\n",
           "1. It runs\n   check:\n    ```sh\n    a\n\n    b\n    ```\n* [ ] \"a\\nb\"\n"}}},
        {"toml",
         {fuzzToml,
          {"# note\r\n[ui]\r\n\"文😀\" = 1.5\r\ntheme = '''a'''\r\n[[b]]\r\nc = [1979-05-27, true]\r\n",
           "ui = { a.b = \"\\u00e9\" }", "ui.a = 0x1f\n[ui.b]\n"}}},
        {"user-json",
         {fuzzUserJson, {"{ // note\n\"a\": [1, \"//\\\"\",], /* b */ \"b\": {},}", R"({"a":["/*,]",-1e3]})"}}},
        {"front-matter",
         {fuzzFrontMatter,
          {"---\nname: a b\ndescription: Use when: 文\n  more\ntools: [a, &x b, *x]\nc:\n  d: |\n    e\n---\nBody\n"}}},
        {"dot-env", {fuzzDotEnv, {"# note\nexport A=1 # b\nB=\"${A}\\n${C:-d}\"\nPATH=/x\nC='e\nf'\n"}}},
    };
}

} // namespace gatehouse::test
