#include "ui/rules/RulesPage.h"

#include "services/store/RuleTable.h"
#include "services/store/ThreadStore.h"
#include "ui/rules/RuleEditor.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/RowTable.h"
#include "ui/window/Project.h"

#include <QVBoxLayout>

namespace gatehouse {

RulesPage::RulesPage(const Project &project)
    : WindowPage("rulesPage"),
      m_project(project),
      m_banner(new Banner("rulesBanner")),
      m_table(new RowTable("ruleTable", tr("Rules"),
                           {{tr("Decision"), 2}, {tr("Applies to"), 8}, {tr("Holds for"), 5}, {tr("Where"), 3}})),
      m_empty(new controls::StateView("noRules")),
      m_edit(controls::button("editRule", tr("Edit"))),
      m_remove(controls::button("removeRule", tr("Remove")))
{
    Button *add = controls::button("addRule", tr("New rule"), Button::Kind::Primary);
    for (Button *button : {m_remove, m_edit, add})
        addHeaderAction(button);
    Label *note = controls::paragraph(
        "rulesNote",
        tr("Deny rules come first, and hold in every mode and in headless runs. No rule allows a secret "
           "file or a protected path. A rule about files judges the file tools, not commands."),
        FontRole::Note);
    note->setContentsMargins(Space::Group, Space::Inset, Space::Group, Space::Inset);

    QVBoxLayout *column = flushColumn(this);
    column->addWidget(m_banner);
    column->addWidget(m_table, 1);
    column->addWidget(m_empty, 1);
    column->addWidget(note);
    setFocusProxy(m_table);
    m_empty->hide();

    connect(add, &Button::clicked, this, [this] {
        edit({.stance = Rule::Stance::Deny, .place = Rule::Place::Anywhere, .project = m_project.folder()});
    });
    connect(m_edit, &Button::clicked, this, [this] { edit(currentRule()); });
    connect(m_table, &RowTable::itemActivated, m_edit, &Button::click);
    connect(m_remove, &Button::clicked, this, &RulesPage::removeCurrent);
}

void RulesPage::showEvent(QShowEvent * /*event*/)
{
    reload();
}

void RulesPage::reload()
{
    const auto read = [](ThreadStore &store) {
        return storedRules(store).map([&store](const QList<Rule> &rules) {
            Listed listed{rules};
            for (const Rule &rule : rules) {
                if (!rule.thread.isEmpty())
                    listed.threadTitles.insert(rule.thread, store.find(rule.thread).value_or(ThreadInfo()).title);
            }
            return listed;
        });
    };
    m_loading.start(
        this, [read](const std::stop_token &) { return withStore(read); }, std::bind_front(&RulesPage::present, this));
}

void RulesPage::present(const Result<Listed> &listed)
{
    m_rules = listed.value_or(Listed()).rules;
    QList<RowTable::Row> rows;
    for (const Rule &rule : std::as_const(m_rules)) {
        const bool allows = rule.stance == Rule::Stance::Allow;
        QString scope = rule.project.isEmpty() ? tr("Every project") : abbreviatedPath(rule.project);
        if (!rule.thread.isEmpty())
            scope = tr("The thread “%1”").arg(listed->threadTitles.value(rule.thread));
        rows.append({QString::number(rule.id),
                     {{allows ? tr("Allow") : tr("Deny"), allows ? &Theme::good : &Theme::bad, FontRole::Body, true},
                      {rule.describe()},
                      {scope, &Theme::muted},
                      {rulePlaceLabels().at(static_cast<int>(rule.place)), &Theme::muted}}});
    }
    m_table->setRows(rows);
    m_table->setVisible(!rows.isEmpty());
    m_empty->setVisible(rows.isEmpty());
    m_edit->setEnabled(!rows.isEmpty());
    m_remove->setEnabled(!rows.isEmpty());
    if (listed)
        m_empty->say(tr("There are no rules yet. “Always allow” in a review saves one, and you can deny things here."),
                     "shield");
    else
        m_empty->sayError(listed.error().message);
}

Rule RulesPage::currentRule() const
{
    return m_rules.value(m_table->currentIndex().row());
}

void RulesPage::edit(const Rule &rule)
{
    auto *editor = new RuleEditor(rule, m_project.folder(), *this);
    connect(editor, &QDialog::accepted, this, &RulesPage::reload);
    editor->open();
}

void RulesPage::removeCurrent()
{
    const Rule rule = currentRule();
    const auto remove = [this, id = rule.id] {
        const auto write = [id] { return withStore([id](ThreadStore &store) { return removeRule(store, id); }); };
        whenReady(inBackground(write), this, [this](const Result<> &removed) {
            if (!removed)
                m_banner->showError(removed.error().message);
            reload();
        });
    };
    if (rule.stance == Rule::Stance::Allow)
        remove();
    else
        askToConfirm(
            *this, {tr("Remove this deny rule?"), tr("It will no longer stop %1.").arg(rule.describe()), tr("Remove")},
            remove);
}

} // namespace gatehouse
