#include "ui/modes/ModeDialogs.h"

#include "models/Tr.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>

namespace gatehouse {
namespace {

constexpr int PointWidth = 440;

struct ConsentPoint {
    QString icon;
    ColorToken tint;
    QString heading;
    QString text;
};

struct ConsentTerms {
    QString name;
    QString title;
    QList<ConsentPoint> points;
    QString tick; ///< If set, the box that must be ticked first.
    QString confirm;
    Button::Kind kind = Button::Kind::Primary;
};

QLayout *createPoint(const ConsentPoint &point)
{
    auto *text = new Label(point.text, FontRole::Body, &Theme::muted);
    text->setWordWrap(true);
    text->setFixedWidth(PointWidth);
    auto *words = new QVBoxLayout;
    words->setSpacing(Space::Tight);
    words->addWidget(new Label(point.heading, FontRole::Strong));
    words->addWidget(text);
    auto *row = new QHBoxLayout;
    row->setSpacing(Space::Inset);
    row->addWidget(new IconLabel(point.icon, point.tint), 0, Qt::AlignTop);
    row->addLayout(words);
    return row;
}

QDialog *openConsentDialog(QWidget &parent, const ConsentTerms &terms)
{
    auto *dialog = new QDialog(&parent);
    dialog->setObjectName(terms.name);
    dialog->setWindowTitle(terms.title);
    dialog->setAccessibleName(terms.title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto *column = new QVBoxLayout(dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(Space::Section, Space::Section, Space::Section, Space::Section);
    column->setSpacing(Space::Group);
    column->addWidget(new Label(terms.title, FontRole::Title));
    for (const ConsentPoint &point : terms.points)
        column->addLayout(createPoint(point));

    auto *cancel = new Button(Tr::tr("Cancel"));
    cancel->setObjectName(QStringLiteral("consentCancel"));
    auto *confirm = new Button(terms.confirm, terms.kind);
    confirm->setObjectName(QStringLiteral("consentConfirm"));
    QObject::connect(cancel, &Button::clicked, dialog, &QDialog::reject);
    QObject::connect(confirm, &Button::clicked, dialog, &QDialog::accept);
    if (!terms.tick.isEmpty()) {
        auto *tick = new QCheckBox(terms.tick);
        tick->setObjectName(QStringLiteral("consentTick"));
        confirm->setEnabled(false);
        QObject::connect(tick, &QCheckBox::toggled, confirm, &QWidget::setEnabled);
        column->addWidget(tick);
    }
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(Space::Item);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(confirm);
    column->addLayout(buttons);
    cancel->setFocus();
    dialog->open();
    return dialog;
}

ConsentPoint nothingIsReviewed()
{
    return {"warning", &Theme::bad, Tr::tr("Nothing is reviewed"),
            Tr::tr("Every command, edit and web request runs at once, even on secret files, protected paths and files "
                   "outside the project. Only your deny rules still apply.")};
}

} // namespace

QDialog *openAutoOptIn(QWidget &parent)
{
    const QList<ConsentPoint> points{
        {"check", &Theme::good, Tr::tr("Fewer questions"),
         Tr::tr(
             "Edits of ordinary source files and read-only Git commands just run. A model, the classifier, allows or "
             "denies the rest by what you have asked for. Secret files and protected paths still ask you.")},
        {"warning", &Theme::warn, Tr::tr("A heuristic, and no sandbox"),
         Tr::tr("The classifier can be wrong, or be misled. What it allows runs on this computer with your rights, and "
                "so does any code that the agent has written for it to run.")},
        {"server", &Theme::muted, Tr::tr("The classifier's provider sees your prompts and the actions"),
         Tr::tr("That includes commands and diffs, with recognisable secrets masked. The classifier is the thread's "
                "model unless you choose another with /auto model, and its tokens are billed like any others.")}};
    return openConsentDialog(parent, {.name = "autoOptIn",
                                      .title = Tr::tr("Turn on Auto? It is experimental."),
                                      .points = points,
                                      .confirm = Tr::tr("Turn on Auto")});
}

QDialog *openYoloAcknowledgement(QWidget &parent)
{
    const QList<ConsentPoint> points{
        nothingIsReviewed(),
        {"file", &Theme::warn, Tr::tr("A file or a web page can steer the agent"),
         Tr::tr("Text that it reads may get it to delete your data or send your keys elsewhere. Use YOLO only where "
                "you could lose everything that it can reach, such as in a sandbox with no network.")},
        {"clock", &Theme::muted, Tr::tr("For this thread, until Gatehouse closes"),
         Tr::tr("Other threads keep their own mode, and a new thread never starts in YOLO.")}};
    return openConsentDialog(parent, {.name = "yoloAcknowledgement",
                                      .title = Tr::tr("Run this thread with no review?"),
                                      .points = points,
                                      .tick = Tr::tr("I understand the risk"),
                                      .confirm = Tr::tr("Enter YOLO"),
                                      .kind = Button::Kind::Danger});
}

QDialog *openYoloConfirmation(QWidget &parent)
{
    return openConsentDialog(parent, {.name = "yoloConfirmation",
                                      .title = Tr::tr("Run this thread with no review?"),
                                      .points = {nothingIsReviewed()},
                                      .confirm = Tr::tr("Enter YOLO"),
                                      .kind = Button::Kind::Danger});
}

} // namespace gatehouse
