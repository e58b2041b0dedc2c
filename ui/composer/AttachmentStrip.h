#pragma once

#include "ui/composer/Attachment.h"

#include <QWidget>

#include <functional>

class QGridLayout;
class QMimeData;

namespace gatehouse {

/// The files and pictures that go with the next message, each with a button to remove it. They are sent as `@path`
/// mentions in a last paragraph, so that a draft, a waiting message and a stored one all carry them.
class AttachmentStrip : public QWidget {
    Q_OBJECT

public:
    explicit AttachmentStrip(QString project);

    /// Whether it is files or a picture, rather than text.
    static bool takes(const QMimeData &data);
    void add(const QMimeData &data);
    void addFiles(const QStringList &paths);
    void clear();

    /// Something is still being read or saved.
    [[nodiscard]] bool isBusy() const { return m_jobs > 0; }
    [[nodiscard]] bool isEmpty() const { return m_attachments.isEmpty() && !isBusy(); }

    [[nodiscard]] QString appendTo(const QString &text) const;
    /// The reverse: takes the attachments out of a message, and gives the rest.
    QString takeFrom(const QString &message);

signals:
    void changed();
    void removed();
    void failed(const gatehouse::Error &error);

private:
    void load(std::function<QList<Result<Attachment>>()> work);
    void put(const Attachment &attachment);
    void rebuild();
    QWidget *createCard(const Attachment &attachment);

    QString m_project;
    QList<Attachment> m_attachments;
    int m_jobs = 0;
    QGridLayout *m_grid;
};

} // namespace gatehouse
