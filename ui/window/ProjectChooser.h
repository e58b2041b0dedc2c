#pragma once

#include <QWidget>

namespace gatehouse {

class ChoiceList;
class Label;
class Project;

/// The first page when no folder was given: the recent ones, a way to another, and the tour.
class ProjectChooser : public QWidget {
    Q_OBJECT

public:
    explicit ProjectChooser(const Project &project);

signals:
    void folderRequested(const QString &folder);
    void browseRequested();

private:
    void refresh();

    const Project &m_project;
    Label *m_heading;
    ChoiceList *m_recent;
};

} // namespace gatehouse
