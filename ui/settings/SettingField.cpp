#include "ui/settings/SettingField.h"

#include "services/base/Json.h"
#include "services/config/ConfigKeys.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QVBoxLayout>

namespace gatehouse {

namespace {

using SettingValue = decltype(SettingChange::value);

const ValueRule &ruleOf(const QString &key)
{
    return std::ranges::find(configKeys(), key, &ConfigKey::pattern)->rule;
}

QString asTyped(const Json &value)
{
    if (value.is_array())
        return value.get<QStringList>().join(", ");
    if (value.is_null())
        return {};
    return value.is_string() ? value.get<QString>() : QString::fromUtf8(dumpJson(value));
}

Result<SettingValue> readTyped(const QString &text, const ValueRule &rule)
{
    if (rule.type == ValueRule::Type::List) {
        QStringList items;
        // With the comma of a Chinese input method too.
        for (const QString &item : QString(text).replace(u'，', u',').split(u','))
            items.append(item.trimmed());
        items.removeAll(QString());
        return items;
    }
    if (rule.type != ValueRule::Type::Integer)
        return text;
    bool isNumber = false;
    const qint64 number = text.normalized(QString::NormalizationForm_KC).toLongLong(&isNumber);
    if (isNumber && number >= rule.least && number <= rule.most)
        return number;
    return failure(Error::Invalid,
                   SettingField::tr("Give a whole number from %1 to %2.").arg(rule.least).arg(rule.most));
}

/// Keeps the wheel for the page, so that scrolling past a choice does not change it.
class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Wheel)
            event->ignore();
        return event->type() == QEvent::Wheel;
    }
};

} // namespace

SettingField::SettingField(SettingEntry entry)
    : m_entry(std::move(entry)), m_control(createControl()), m_remark(controls::paragraph("", {}, FontRole::Note))
{
    constexpr int ControlWidth = 240;
    m_control->setObjectName(m_entry.key);
    m_control->setAccessibleName(m_entry.title);
    m_control->setAccessibleDescription(m_entry.meaning);
    if (m_switch == nullptr)
        m_control->setFixedWidth(ControlWidth);
    m_remark->setObjectName(m_entry.key + ".remark");
    m_remark->hide();

    QVBoxLayout *words = flushColumn();
    words->setSpacing(2);
    words->addWidget(controls::paragraph("", m_entry.title, FontRole::Body, &Theme::text));
    if (!m_entry.meaning.isEmpty())
        words->addWidget(controls::paragraph("", m_entry.meaning, FontRole::Note));
    words->addWidget(m_remark);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, Space::Item, 0, Space::Item);
    row->setSpacing(Space::Section);
    row->addLayout(words, 1);
    row->addWidget(m_control);
}

QWidget *SettingField::createControl()
{
    const QStringList key = m_entry.key.split(u'.');
    const ValueRule &rule = ruleOf(m_entry.key);
    if (rule.type == ValueRule::Type::Flag) {
        m_switch = new QCheckBox;
        connect(m_switch, &QCheckBox::clicked, this, [this, key](bool on) { emit changed({key, on}); });
        return m_switch;
    }
    if (!rule.choices.isEmpty()) {
        m_choice = controls::comboBox("", {}, m_entry.choiceLabels);
        m_choice->setFocusPolicy(Qt::StrongFocus);
        m_choice->installEventFilter(new WheelGuard(this));
        connect(m_choice, &QComboBox::activated, this,
                [this, key, &rule](int index) { emit changed({key, rule.choices.at(index)}); });
        return m_choice;
    }
    m_line = controls::lineField("", {}, m_entry.placeholder);
    connect(m_line, &QLineEdit::editingFinished, this, &SettingField::submitText);
    return m_line;
}

void SettingField::submitText()
{
    if (!m_line->isModified())
        return;
    const QString text = m_line->text().trimmed();
    const Result<SettingValue> value = readTyped(text, ruleOf(m_entry.key));
    const Result<> valid = value.and_then([this](const SettingValue &read) {
        return m_entry.check != nullptr ? m_entry.check(read, m_config) : Result<>();
    });
    showRemark(valid ? QString() : valid.error().message, true);
    if (!valid)
        return;
    m_line->setModified(false);
    emit changed({m_entry.key.split(u'.'), *value});
}

void SettingField::showValue(const Config &config)
{
    m_config = config;
    const auto found = std::ranges::find(config.settings, m_entry.key, &Setting::key);
    const Setting setting = found != config.settings.end() ? *found : Setting{.json = "null"};
    const Json value = parseJson(setting.json);
    const bool isOverridden = setting.source == Setting::Source::Environment;
    // Saving the line would split such an entry, and half a command allows more than the whole.
    const bool hasComma =
        value.is_array() && (value.get<QStringList>().join(u' ').contains(u',') || asTyped(value).contains(u'，'));
    m_control->setEnabled(!isOverridden && !hasComma);
    if (m_line != nullptr && m_line->isModified())
        return;

    const QString remark = hasComma ? tr("An entry has a comma, so change this list in config.toml.") : QString();
    showRemark(isOverridden ? tr("The variable %1 sets this.").arg(setting.origin) : remark, false);
    if (m_switch != nullptr)
        m_switch->setChecked(value == true);
    else if (m_choice != nullptr)
        m_choice->setCurrentIndex(static_cast<int>(ruleOf(m_entry.key).choices.indexOf(asTyped(value))));
    else if (m_line->text() != asTyped(value))
        m_line->setText(asTyped(value));
}

void SettingField::showRemark(const QString &text, bool isFault)
{
    m_remark->setText(text);
    m_remark->setColor(isFault ? &Theme::bad : &Theme::warn);
    m_remark->setVisible(!text.isEmpty());
}

} // namespace gatehouse
