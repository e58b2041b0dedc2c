#pragma once

#include "models/choices/ChoiceModel.h"
#include "services/llm/Discovery.h"
#include "ui/theme/Theme.h"

#include <QScrollArea>

#include <stop_token>

class QVBoxLayout;

namespace gatehouse {

class Button;
class ChoiceList;
class Label;
class ModelForm;

/// Gets from nothing to a model that is known to answer: finds servers and keys, lists models, tests one and saves it.
/// It also offers to start `llama-server`, and the tour.
class SetupPage : public QScrollArea {
    Q_OBJECT

public:
    explicit SetupPage(Config config);
    ~SetupPage() override;
    Q_DISABLE_COPY_MOVE(SetupPage)

signals:
    /// `spec` is now the default. The configuration has to be loaded again.
    void saved(const QString &spec, bool keyWentToFile);
    void dismissed();

private:
    void addWays(QVBoxLayout &column);
    void addFindings(QVBoxLayout &column);
    void addActions(QVBoxLayout &column);
    void search();
    void showFindings();
    void pick(const Choice &finding);
    void list();
    void showModels(const QStringList &models);
    void test();
    void save(const Candidate &candidate);
    /// Abandons the request under way, and returns the token for the next.
    std::stop_token startOver();
    void report(const QString &text, ColorToken color = &Theme::muted);

    Config m_config;
    QList<LocalServer> m_servers;
    QList<KeyedProvider> m_keyed;
    bool m_searching = false;
    std::stop_source m_search;
    std::stop_source m_request;
    ChoiceList *m_findings;
    Label *m_searchNote;
    Button *m_searchAgain;
    ModelForm *m_form;
    Label *m_status;
    Button *m_save;
};

} // namespace gatehouse
