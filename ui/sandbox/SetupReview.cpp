#include "ui/sandbox/SetupReview.h"

#include "services/sandbox/Sandboxes.h"
#include "ui/review/Wording.h"
#include "ui/widgets/Layouts.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace gatehouse {

SetupReview::SetupReview()
    : m_text(new controls::LogView("setupScript", tr("Setup script"))), m_variables(new QVBoxLayout)
{
    m_variables->setContentsMargins(Space::Group, 0, Space::Group, Space::Item);
    m_variables->setSpacing(Space::Tight);
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(m_text, 1);
    column->addLayout(m_variables);
    present();
}

void SetupReview::load(const QString &path)
{
    m_path = path;
    const auto read = [path](const std::stop_token &) -> Result<std::optional<SetupScript>> {
        if (path.isEmpty())
            return std::nullopt;
        return previewSetupScript(path).map([](const SetupScript &script) { return std::optional(script); });
    };
    m_loading.start(this, read, [this](const Result<std::optional<SetupScript>> &script) {
        m_script = script;
        present();
    });
}

void SetupReview::present()
{
    while (const std::unique_ptr<QLayoutItem> item{m_variables->takeAt(0)})
        delete item->widget();
    if (!m_script) {
        m_text->showText(m_script.error().message);
        return;
    }
    const std::optional<SetupScript> &script = *m_script;
    m_text->showText(script ? script->text : tr("There is no setup script."));
    if (!script)
        return;

    for (const SetupVariable &variable : script->variables) {
        if (!variable.secret) {
            Label *plain = controls::cutLabel("setupVariable", FontRole::Code, &Theme::muted);
            plain->setText(variable.name + " = " + revealedLine(variable.value));
            m_variables->addWidget(plain);
            continue;
        }
        auto *send = new QCheckBox(tr("Send %1, which looks secret").arg(variable.name));
        send->setObjectName("send" + variable.name);
        send->setChecked(variable.permitted);
        connect(send, &QCheckBox::toggled, this, [this, name = variable.name](bool ticked) { permit(name, ticked); });
        m_variables->addWidget(send);
    }
    m_variables->addWidget(controls::paragraph(
        "setupNote", tr("The network is open while this runs, and limited afterwards."), FontRole::Note, &Theme::warn));
}

void SetupReview::permit(const QString &name, bool permitted)
{
    if (std::optional<SetupScript> &script = m_script.value())
        std::ranges::find(script->variables, name, &SetupVariable::name)->permitted = permitted;
}

} // namespace gatehouse
