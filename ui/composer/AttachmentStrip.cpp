#include "ui/composer/AttachmentStrip.h"

#include "models/composing/TypedText.h"
#include "services/agent/Mentions.h"
#include "services/base/Background.h"
#include "services/base/Folders.h"
#include "services/text/Invisible.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Panel.h"

#include <QDir>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QMimeData>
#include <QPixmap>
#include <QSizePolicy>
#include <QUrl>

namespace gatehouse {

namespace {

constexpr int AttachmentColumns = 3;
constexpr int ThumbnailShown = 24;

QStringList localFilesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (!url.isLocalFile())
            return {};
        paths.append(QDir::cleanPath(url.toLocalFile()));
    }
    return paths;
}

QString mentionsOf(QStringList names)
{
    std::ranges::transform(names, names.begin(), mentionOf);
    return names.join(u' ');
}

QWidget *createThumbnail(const QImage &picture)
{
    if (picture.isNull())
        return new IconLabel(QStringLiteral("file"));
    QPixmap pixmap = QPixmap::fromImage(picture);
    pixmap.setDevicePixelRatio(static_cast<qreal>(std::max(picture.width(), picture.height())) / ThumbnailShown);
    auto *label = new QLabel;
    label->setObjectName(QStringLiteral("attachmentThumbnail"));
    label->setFixedSize(ThumbnailShown, ThumbnailShown);
    label->setAlignment(Qt::AlignCenter);
    label->setPixmap(pixmap);
    return label;
}

} // namespace

AttachmentStrip::AttachmentStrip(QString project) : m_project(std::move(project)), m_grid(new QGridLayout(this))
{
    setObjectName(QStringLiteral("attachments"));
    setAccessibleName(tr("Attachments"));
    m_grid->setContentsMargins({});
    m_grid->setSpacing(Space::Tight);
    for (int column = 0; column < AttachmentColumns; ++column)
        m_grid->setColumnStretch(column, 1);
    hide();
}

bool AttachmentStrip::takes(const QMimeData &data)
{
    // A spreadsheet offers a picture of the cells beside their text, and a browser an address beside the picture.
    return !localFilesIn(data).isEmpty() || (data.hasImage() && (!data.hasText() || data.hasUrls()));
}

void AttachmentStrip::add(const QMimeData &data)
{
    if (const QStringList paths = localFilesIn(data); !paths.isEmpty()) {
        addFiles(paths);
        return;
    }
    // Asking for the bytes leaves their decoding to the other thread.
    const QByteArray png = data.data(QStringLiteral("image/png"));
    load([png, picture = png.isEmpty() ? data.imageData().value<QImage>() : QImage()] {
        return QList{attachmentOfPicture(png.isEmpty() ? picture : QImage::fromData(png, "PNG"))};
    });
}

void AttachmentStrip::addFiles(const QStringList &paths)
{
    load([paths] {
        QList<Result<Attachment>> attachments;
        for (const QString &path : paths.mid(0, MostAttachments + 1))
            attachments.append(attachmentOfFile(path));
        return attachments;
    });
}

void AttachmentStrip::load(std::function<QList<Result<Attachment>>()> work)
{
    ++m_jobs;
    emit changed();
    whenReady(inBackground(std::move(work)), this, [this](const QList<Result<Attachment>> &attachments) {
        --m_jobs;
        for (const Result<Attachment> &attachment : attachments) {
            if (attachment)
                put(*attachment);
            else
                emit failed(attachment.error());
        }
        rebuild();
    });
}

void AttachmentStrip::put(const Attachment &attachment)
{
    if (std::ranges::find(m_attachments, attachment.path, &Attachment::path) != m_attachments.end())
        return;
    if (m_attachments.size() < MostAttachments)
        m_attachments.append(attachment);
    else
        emit failed({Error::TooLarge, tr("A message takes at most %1 attachments.").arg(MostAttachments)});
}

void AttachmentStrip::clear()
{
    m_attachments.clear();
    rebuild();
}

QString AttachmentStrip::appendTo(const QString &text) const
{
    // A path within the project also holds in a sandbox's copy of it.
    QStringList names;
    for (const Attachment &attachment : m_attachments)
        names.append(isInside(attachment.path, m_project) ? QDir(m_project).relativeFilePath(attachment.path)
                                                          : attachment.path);
    if (names.isEmpty())
        return text;
    return text.trimmed().isEmpty() ? mentionsOf(names) : QString(text + QLatin1String("\n\n") + mentionsOf(names));
}

QString AttachmentStrip::takeFrom(const QString &message)
{
    const QString last = message.section(QLatin1String("\n\n"), -1);
    const QStringList names = findMentions(last);
    if (names.isEmpty() || mentionsOf(names) != last || m_attachments.size() + names.size() > MostAttachments)
        return message;
    for (const QString &name : names)
        put({QDir::cleanPath(QDir(m_project).filePath(name))});
    rebuild();
    return message.section(QLatin1String("\n\n"), 0, -2);
}

void AttachmentStrip::rebuild()
{
    while (const std::unique_ptr<QLayoutItem> item{m_grid->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (int index = 0; index < m_attachments.size(); ++index) {
        QWidget *card = createCard(m_attachments[index]);
        m_grid->addWidget(card, index / AttachmentColumns, index % AttachmentColumns);
        card->show(); // at once, or the strip would be empty for a frame
    }
    setHidden(m_attachments.isEmpty());
    emit changed();
}

QWidget *AttachmentStrip::createCard(const Attachment &attachment)
{
    Label *name = controls::cutLabel("attachmentName", FontRole::Note, &Theme::text, Qt::ElideMiddle);
    name->setText(revealInvisible(attachment.path.section(u'/', -1)));
    Button *remove = controls::iconButton("removeAttachment", QStringLiteral("x"), tr("Remove %1").arg(name->text()));
    connect(remove, &Button::clicked, this, [this, path = attachment.path] {
        emit removed();
        m_attachments.removeIf([&path](const Attachment &each) { return each.path == path; });
        rebuild();
    });

    auto *card = new Panel(&Theme::base);
    card->setOutline(&Theme::line);
    card->setToolTip(plainToolTip(attachment.path));
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *row = new QHBoxLayout(card);
    row->setContentsMargins(Space::Item, 2, 2, 2);
    row->addWidget(createThumbnail(attachment.thumbnail));
    row->addWidget(name, 1);
    row->addWidget(remove);
    return card;
}

} // namespace gatehouse
