#include "ui/setup/ModelForm.h"

#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"

#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QStyledItemDelegate>
#include <QUrl>

#include <algorithm>

namespace gatehouse {

namespace {

class RoomyRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, Size::Control});
    }
};

QComboBox *createCombo()
{
    auto *combo = new QComboBox;
    combo->setItemDelegate(new RoomyRows(combo));
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return combo;
}

} // namespace

ModelForm::ModelForm()
    : m_provider(createCombo()),
      m_address(new QLineEdit),
      m_key(new QLineEdit),
      m_model(createCombo()),
      m_list(new Button(tr("List models")))
{
    m_key->setEchoMode(QLineEdit::Password);
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_model->completer()->setFilterMode(Qt::MatchContains);
    m_list->setObjectName(QStringLiteral("setupList"));
    layOut();
    setFocusProxy(m_provider);

    connect(this, &ModelForm::edited, this, [this] { m_untouched = false; });
    connect(m_provider, &QComboBox::currentIndexChanged, this, &ModelForm::startOver);
    for (const QLineEdit *field : {m_address, m_key}) {
        connect(field, &QLineEdit::textEdited, this, &ModelForm::edited);
        connect(field, &QLineEdit::returnPressed, this, &ModelForm::listRequested);
    }
    connect(m_model, &QComboBox::editTextChanged, this, &ModelForm::edited);
    connect(m_model->lineEdit(), &QLineEdit::returnPressed, this, &ModelForm::saveRequested);
    connect(m_list, &Button::clicked, this, &ModelForm::listRequested);
}

void ModelForm::layOut()
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    int row = 0;
    const auto add = [grid, &row](const QString &label, const char *name, QWidget *field, int columns) {
        field->setObjectName(QLatin1String(name));
        field->setAccessibleName(label);
        auto *caption = new Label(label, FontRole::Body, &Theme::muted);
        caption->setContentsMargins(0, 0, Space::Group, 0);
        grid->addWidget(caption, row, 0);
        grid->addWidget(field, row++, 1, 1, columns);
    };
    add(tr("Provider"), "setupProvider", m_provider, 2);
    add(tr("Address"), "setupAddress", m_address, 2);
    add(tr("API key"), "setupKey", m_key, 2);
    add(tr("Model"), "setupModel", m_model, 1);
    grid->addWidget(m_list, row - 1, 2);
}

void ModelForm::setProviders(const QList<Provider> &providers, const QList<KeyedProvider> &keyed)
{
    const QString chosen = candidate().provider;
    m_providers = providers;
    m_keyed = keyed;
    {
        const QSignalBlocker quiet(m_provider);
        m_provider->clear();
        for (const Provider &provider : providers)
            m_provider->addItem(provider.displayName, provider.name);
        m_provider->setCurrentIndex(std::max(m_provider->findData(chosen), 0));
    }
    if (!chosen.isEmpty() && candidate().provider != chosen)
        startOver();
    describeProvider();
}

void ModelForm::chooseProvider(const QString &name)
{
    m_provider->setCurrentIndex(m_provider->findData(name));
}

void ModelForm::setModels(const QStringList &models)
{
    const QSignalBlocker quiet(m_model);
    const QString typed = m_model->currentText();
    m_model->clear();
    m_model->addItems(models);
    if (!typed.isEmpty())
        m_model->setCurrentText(typed);
}

Candidate ModelForm::candidate() const
{
    return {.provider = m_provider->currentData().toString(),
            .baseUrl = m_address->text().trimmed(),
            .key = m_key->text().trimmed(),
            .model = m_model->currentText().trimmed()};
}

// The provider's box has the focus when the page opens, and unlike the fields it has no signal for Enter.
void ModelForm::keyPressEvent(QKeyEvent *event)
{
    if (!m_provider->hasFocus() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        QWidget::keyPressEvent(event);
    else if (candidate().model.isEmpty())
        focusNextChild();
    else
        emit saveRequested();
}

void ModelForm::startOver()
{
    // A key that was typed for one provider must never reach another.
    m_key->clear();
    m_address->clear();
    m_model->clear();
    m_model->clearEditText();
    describeProvider();
    emit edited();
}

void ModelForm::describeProvider()
{
    const Provider provider = m_providers.value(m_provider->currentIndex());
    const bool isAzure = provider.protocol.startsWith("azure");
    m_model->lineEdit()->setPlaceholderText(isAzure ? tr("The name of your deployment")
                                                    : tr("List the models, or type a name"));
    const QString example = isAzure ? "https://NAME.openai.azure.com" : "http://localhost:8000/v1";
    m_address->setPlaceholderText(provider.baseUrl.isEmpty()
                                      ? tr("Such as %1").arg(example)
                                      : QUrl(provider.baseUrl).toDisplayString(QUrl::RemoveUserInfo));
    const auto keyed =
        std::ranges::find(m_keyed, provider.name, [](const KeyedProvider &entry) { return entry.provider.name; });
    if (keyed != m_keyed.end())
        m_key->setPlaceholderText(describeKeySource(keyed->key));
    else if (!provider.needsKey)
        m_key->setPlaceholderText(tr("Only if the server asks for one"));
    else if (provider.keyPage.isEmpty())
        m_key->setPlaceholderText(tr("Paste your key"));
    else
        m_key->setPlaceholderText(tr("Paste a key from %1").arg(QUrl(provider.keyPage).host()));
}

QString describeKeySource(const KeySource &source)
{
    switch (source.kind) {
    case KeySource::Kind::Environment:
        return ModelForm::tr("Key in %1").arg(source.variable);
    case KeySource::Kind::Keychain:
        return ModelForm::tr("Key in the keychain");
    case KeySource::Kind::File:
        return ModelForm::tr("Key in a private file");
    case KeySource::Kind::None:
        break;
    }
    return {};
}

} // namespace gatehouse
