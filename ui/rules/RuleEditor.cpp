#include "ui/rules/RuleEditor.h"

#include "services/base/Background.h"
#include "services/gate/SavedRules.h"
#include "services/store/RuleTable.h"
#include "services/store/ThreadStore.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace gatehouse {
namespace {

enum ScopeRow { EveryProject, OneProject, OneThread };

} // namespace

QStringList rulePlaceLabels()
{
    return {RuleEditor::tr("On this computer"), RuleEditor::tr("In sandboxes"), RuleEditor::tr("Anywhere")};
}

RuleEditor::RuleEditor(Rule rule, const QString &project, QWidget &parent)
    : FormDialog("ruleEditor", rule.id == 0 ? tr("New rule") : tr("Edit the rule"), tr("Save"), parent),
      m_rule(std::move(rule)),
      m_project(m_rule.project.isEmpty() ? project : m_rule.project),
      m_stance(controls::comboBox("ruleStance", tr("Decision"), {tr("Allow"), tr("Deny")})),
      m_kind(controls::comboBox("ruleKind", tr("Applies to"),
                                {tr("Commands that start with"), tr("Exactly this command"),
                                 tr("Edits of ordinary source files"), tr("Changes to files that match"),
                                 tr("Requests to a host"), tr("All in a closed sandbox"), tr("Calls of an MCP tool")})),
      m_pattern(controls::lineField("rulePattern", tr("Pattern"))),
      m_scope(controls::comboBox("ruleScope", tr("Holds for"), {tr("Every project"), m_project})),
      m_place(controls::comboBox("rulePlace", tr("Where"), rulePlaceLabels()))
{
    if (!m_rule.thread.isEmpty())
        m_scope->addItem(tr("Its thread"));
    const ScopeRow wider = m_rule.project.isEmpty() ? EveryProject : OneProject;
    m_scope->setCurrentIndex(m_rule.thread.isEmpty() ? wider : OneThread);
    m_stance->setCurrentIndex(static_cast<int>(m_rule.stance));
    m_kind->setCurrentIndex(static_cast<int>(m_rule.kind));
    m_place->setCurrentIndex(static_cast<int>(m_rule.place));
    m_pattern->setMaxLength(std::numeric_limits<int>::max());
    m_pattern->setText(m_rule.pattern);
    m_pattern->setFont(gatehouse::font(FontRole::Code));

    QFormLayout *form = controls::formLayout();
    for (QWidget *field : QList<QWidget *>{m_stance, m_kind, m_pattern, m_scope, m_place})
        controls::addField(*form, field);
    body().addLayout(form);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &RuleEditor::refresh);
    connect(this, &FormDialog::submitted, this, &RuleEditor::save);
    refresh();
    m_pattern->setFocus();
}

void RuleEditor::refresh()
{
    const QString example =
        QStringList{"git push", "make test > log", {}, "docs/**", "*.example.com", {}, "github/create_*"}.value(
            m_kind->currentIndex());
    m_pattern->setPlaceholderText(example);
    m_pattern->setEnabled(!example.isEmpty());
}

void RuleEditor::save()
{
    Rule rule = m_rule;
    rule.stance = static_cast<Rule::Stance>(m_stance->currentIndex());
    rule.kind = static_cast<Rule::Kind>(m_kind->currentIndex());
    rule.place = static_cast<Rule::Place>(m_place->currentIndex());
    rule.pattern = m_pattern->text();
    rule.project = m_scope->currentIndex() == EveryProject ? QString() : m_project;
    if (m_scope->currentIndex() != OneThread)
        rule.thread.clear();
    // An MCP tool's rule keeps the tool's definition there, and without it would allow more.
    const bool isMcp = rule.kind == Rule::Kind::McpTool || m_rule.kind == Rule::Kind::McpTool;
    if (isMcp ? rule.kind != m_rule.kind || rule.pattern.trimmed() != m_rule.pattern
              : rule.project.isEmpty() || rule.place != m_rule.place)
        rule.folder.clear();

    const auto store = [rule] {
        return checkedRule(rule).and_then([](const Rule &checked) {
            return withStore([&checked](ThreadStore &threads) { return storeRules(threads, {checked}); });
        });
    };
    whenReady(inBackground(store), this, [this](const Result<> &stored) {
        if (stored)
            accept();
        else
            banner().showError(stored.error().message);
    });
}

} // namespace gatehouse
