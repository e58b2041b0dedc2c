#pragma once

#include "models/choices/ChoiceModel.h"
#include "services/llm/Discovery.h"

#include <QObject>

#include <stop_token>

class QWidget;

namespace gatehouse {

class Picker;

/// Opens a picker over the models of every provider that can be reached, which fills as they answer. It deletes itself.
class ModelPicker : public QObject {
    Q_OBJECT

public:
    ModelPicker(Config config, QString current, QWidget &window);
    ~ModelPicker() override;
    Q_DISABLE_COPY_MOVE(ModelPicker)

    /// Adds a row, after the model in use, that leads to the reasoning effort.
    void offerEffort(const QString &current);

signals:
    void chosen(const QString &spec);
    void setupRequested();
    void effortRequested();

private:
    [[nodiscard]] QList<Choice> choices(const QString &query) const;
    void add(const Provider &provider, const QStringList &models);
    void addKnownModels();
    void search();
    void ask(const Provider &provider);
    void finishJob();

    Config m_config;
    QString m_current;
    QList<Choice> m_models;
    QStringList m_asked;
    QStringList m_silent; ///< The providers that gave no list.
    int m_jobs = 0;
    std::stop_source m_stop;
    Picker *m_picker = nullptr;
};

} // namespace gatehouse
