#pragma once

#include "services/llm/Discovery.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace gatehouse {

class Button;

/// The fields of the setup page: a provider, its address and key, and one of its models.
class ModelForm : public QWidget {
    Q_OBJECT

public:
    ModelForm();

    /// Keeps whatever has been chosen and typed. `keyed` are those that need no key typed.
    void setProviders(const QList<Provider> &providers, const QList<KeyedProvider> &keyed);
    void chooseProvider(const QString &name);
    /// Keeps a name that the user has typed, and otherwise proposes the first.
    void setModels(const QStringList &models);
    [[nodiscard]] Candidate candidate() const;
    [[nodiscard]] bool isUntouched() const { return m_untouched; }

signals:
    /// What is being asked of a server no longer matches the fields.
    void edited();
    void listRequested();
    void saveRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void layOut();
    void startOver();
    void describeProvider();

    QList<Provider> m_providers;
    QList<KeyedProvider> m_keyed;
    QComboBox *m_provider;
    QLineEdit *m_address;
    QLineEdit *m_key;
    QComboBox *m_model;
    Button *m_list;
    bool m_untouched = true;
};

/// As "Key in OPENAI_API_KEY"; empty if there is none.
QString describeKeySource(const KeySource &source);

} // namespace gatehouse
