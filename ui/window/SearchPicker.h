#pragma once

#include "models/choices/ChoiceModel.h"
#include "services/store/ThreadSearch.h"
#include "ui/composer/Commands.h"
#include "ui/widgets/SlowJob.h"

namespace gatehouse {

class Picker;
class Project;

/// Opens a picker over commands, the project's files, and threads by their titles and their text. It deletes itself.
class SearchPicker : public QObject {
    Q_OBJECT

public:
    enum class Scope { Everything, Files };

    SearchPicker(Project &project, Scope scope, QWidget &window);

signals:
    void commandChosen(gatehouse::CommandId command, const QString &argument);
    /// `words` are those that its text was found by, if it was.
    void threadChosen(const gatehouse::ThreadInfo &thread, const QString &words);

private:
    /// What takes a while to find.
    struct Findings {
        QString query;
        QList<Choice> files;
        QList<ThreadHit> threads;
    };

    QList<Choice> choicesFor(const QString &query);
    void lookFurther();
    void choose(const QString &id);

    Project &m_project;
    Scope m_scope;
    QList<Choice> m_titles;
    QString m_query;
    QStringList m_files;
    Findings m_findings;
    SlowJob m_looking;
    Picker *m_picker = nullptr;
};

} // namespace gatehouse
