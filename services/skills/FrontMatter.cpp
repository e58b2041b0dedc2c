#include "services/skills/FrontMatter.h"

#include "models/Tr.h"
#include "services/workspace/Paths.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <vector>
#include <yaml.h>

namespace gatehouse {
namespace {

/// The time that nested brackets take to parse grows with the square of this, and so does the memory for aliases.
constexpr qsizetype LongestFrontMatter = 16000;
constexpr qsizetype LongestName = 64;
constexpr qsizetype LongestDescription = 1024;

using Fields = QMap<QString, FrontMatter::Field>;

struct YamlFault {
    qsizetype line = 1;
    QString problem;
};

QString atLine(const QString &file, qsizetype line, const QString &sentence)
{
    return QString("%1:%2: %3").arg(file, QString::number(line), sentence);
}

qsizetype lineOf(const yaml_mark_t &mark)
{
    return static_cast<qsizetype>(mark.line) + 1;
}

YamlFault faultOf(const yaml_parser_t &parser, const QByteArray &yaml)
{
    const QString problem =
        QString(QString::fromUtf8(parser.problem) + ' ' + QString::fromUtf8(parser.context)).trimmed();
    if (parser.error == YAML_READER_ERROR)
        return {yaml.left(static_cast<qsizetype>(parser.problem_offset)).count('\n') + 1, problem};
    // What is never closed is noticed at the end, and is best mended where it opens.
    const bool looksBack = parser.error == YAML_SCANNER_ERROR || lineOf(parser.problem_mark) > yaml.count('\n');
    return {lineOf(looksBack && parser.context != nullptr ? parser.context_mark : parser.problem_mark), problem};
}

QString textOfNode(const yaml_node_t &node, const QList<uint> &characters)
{
    if (node.type == YAML_SCALAR_NODE) {
        return QString::fromUtf8(
            QByteArrayView(node.data.scalar.value, static_cast<qsizetype>(node.data.scalar.length)));
    }
    const QList<uint> source = characters.mid(static_cast<qsizetype>(node.start_mark.index),
                                              static_cast<qsizetype>(node.end_mark.index - node.start_mark.index));
    return QString::fromStdU32String({source.begin(), source.end()});
}

tl::expected<Fields, YamlFault> loadYaml(const QString &text)
{
    const QByteArray yaml = QString(text + '\n').toUtf8();
    const std::vector<unsigned char> input(yaml.begin(), yaml.end());
    yaml_parser_t parser{};
    if (yaml_parser_initialize(&parser) == 0)
        return tl::unexpected(YamlFault{1, "out of memory"});
    const auto freeParser = qScopeGuard([&parser] { yaml_parser_delete(&parser); });
    yaml_parser_set_input_string(&parser, input.data(), input.size());
    yaml_document_t document{};
    if (yaml_parser_load(&parser, &document) == 0)
        return tl::unexpected(faultOf(parser, yaml));
    const auto freeDocument = qScopeGuard([&document] { yaml_document_delete(&document); });

    Fields fields;
    const yaml_node_t *root = yaml_document_get_root_node(&document);
    if (root == nullptr || root->type != YAML_MAPPING_NODE)
        return fields;
    const QList<uint> characters = text.toUcs4();
    for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start; pair != root->data.mapping.pairs.top; ++pair) {
        const yaml_node_t &key = *yaml_document_get_node(&document, pair->key);
        const QString value = textOfNode(*yaml_document_get_node(&document, pair->value), characters);
        fields.insert(textOfNode(key, characters).toLower(), {value, lineOf(key.start_mark)});
    }
    return fields;
}

/// Real skills have values such as `Use when: …` without the quotes that YAML demands. No line moves.
QString withProseQuoted(const QString &yaml)
{
    static const QRegularExpression Entry(R"(^[\w-]+:[ \t]+((?![\s"'|>{#]|\[[^\]\n]*$).*+(?:\n+[ \t]+\S.*+)*+))",
                                          QRegularExpression::MultilineOption);
    QString mended;
    qsizetype from = 0;
    for (const QRegularExpressionMatch &entry : Entry.globalMatch(yaml)) {
        if (loadYaml(entry.captured()))
            continue;
        mended +=
            yaml.sliced(from, entry.capturedStart(1) - from) + '\'' + entry.captured(1).replace('\'', "''") + '\'';
        from = entry.capturedEnd();
    }
    return mended + yaml.sliced(from);
}

} // namespace

Result<FrontMatter> FrontMatter::parse(const QString &text, const QString &file)
{
    static const QRegularExpression Opening(R"(\A\s*---\h*$)", QRegularExpression::MultilineOption);
    static const QRegularExpression Closing(R"(^(?:---|\.\.\.)\h*$)", QRegularExpression::MultilineOption);
    const auto fault = [&file](qsizetype line, const QString &sentence) {
        return failure(Error::Invalid, atLine(file, line, sentence));
    };
    // Text that is copied from a web page has no-break spaces, which YAML takes for letters.
    const QString head = text.left(LongestFrontMatter).replace(QChar::Nbsp, u' ');
    const QRegularExpressionMatch opening = Opening.match(head);
    if (!opening.hasMatch())
        return fault(1, Tr::tr("The file must open with a line of ---, a name and a description, and another ---."));
    const qsizetype linesBefore = opening.capturedView().count(u'\n');
    const QRegularExpressionMatch closing = Closing.match(head, opening.capturedEnd());
    if (!closing.hasMatch() && head.size() < text.size()) {
        return fault(
            linesBefore + 1,
            Tr::tr("No second line of --- closes the front matter within %1 characters.").arg(LongestFrontMatter));
    }
    if (!closing.hasMatch())
        return fault(linesBefore + 1, Tr::tr("No second line of --- closes the front matter."));

    const QString yaml = QString(linesBefore, u'\n') +
                         head.sliced(opening.capturedEnd(), closing.capturedStart() - opening.capturedEnd());
    tl::expected<Fields, YamlFault> loaded = loadYaml(yaml);
    if (!loaded)
        loaded = loadYaml(withProseQuoted(yaml));
    if (!loaded)
        return fault(loaded.error().line, Tr::tr("This is not valid YAML (%1).").arg(loaded.error().problem));
    FrontMatter matter{file, *loaded, text.sliced(closing.capturedEnd()).trimmed()};
    if (matter.description().isEmpty()) {
        return fault(loaded->value("description", {{}, linesBefore + 1}).line,
                     Tr::tr("The front matter needs a line \"description: …\" that says what this is for."));
    }
    return matter;
}

QString FrontMatter::name() const
{
    const QString given = value("name");
    return (given.isEmpty() ? nameOf(parentOf(file)).simplified() : given).left(LongestName).replace(' ', '-');
}

QString FrontMatter::description() const
{
    return value("description").left(LongestDescription);
}

QString FrontMatter::remarkOn(const QString &name, const QString &sentence) const
{
    return atLine(file, fields.value(name).line, sentence);
}

} // namespace gatehouse
