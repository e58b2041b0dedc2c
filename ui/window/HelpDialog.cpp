#include "ui/window/HelpDialog.h"

#include "ui/composer/Commands.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Chip.h"
#include "ui/widgets/Controls.h"

#include <QGridLayout>
#include <QScrollArea>

namespace gatehouse {

namespace {

struct KeyMeaning {
    QString keys;
    QString meaning;
};

QString keyName(const QKeySequence &keys)
{
    return keys.toString(QKeySequence::NativeText);
}

void addKeys(QGridLayout &grid, const QString &heading, const QList<KeyMeaning> &entries)
{
    auto *title = new Label(heading, FontRole::Strong);
    title->setContentsMargins(0, grid.count() == 0 ? 0 : Space::Group, 0, 0);
    grid.addWidget(title, grid.rowCount(), 0, 1, 2);
    for (const KeyMeaning &entry : entries) {
        const int row = grid.rowCount();
        grid.addWidget(new Label(entry.meaning), row, 0);
        grid.addWidget(new Chip(entry.keys), row, 1, Qt::AlignTrailing);
    }
}

QLayout *createKeySheet()
{
    auto *grid = new QGridLayout;
    addKeys(*grid, HelpDialog::tr("Writing a message"),
            {{keyName(Qt::Key_Enter), HelpDialog::tr("Send")},
             {keyName(Qt::SHIFT | Qt::Key_Enter), HelpDialog::tr("New line")},
             {keyName(Qt::Key_Escape), HelpDialog::tr("Stop the agent")},
             {keyName(Qt::Key_Up), HelpDialog::tr("Earlier messages")},
             {QStringLiteral("@"), HelpDialog::tr("Attach a file")},
             {QStringLiteral("/"), HelpDialog::tr("Run a command")},
             {QStringLiteral("!"), HelpDialog::tr("Run a shell command")}});
    addKeys(*grid, HelpDialog::tr("Reviewing"),
            {{keyName(Qt::CTRL | Qt::Key_Enter), HelpDialog::tr("Approve")},
             {keyName(Qt::CTRL | Qt::SHIFT | Qt::Key_Backspace), HelpDialog::tr("Reject")},
             {keyName(Qt::Key_Escape), HelpDialog::tr("Decide later")}});
    grid->setRowStretch(grid->rowCount(), 1);
    return grid;
}

QWidget *createCommandSheet()
{
    auto *sheet = new QWidget;
    auto *grid = new QGridLayout(sheet);
    grid->setContentsMargins(0, 0, Space::Item, 0);
    grid->setHorizontalSpacing(Space::Group);
    grid->addWidget(new Label(HelpDialog::tr("Commands"), FontRole::Strong), 0, 0, 1, 3);
    for (const WindowCommand &command : windowCommands()) {
        const int row = grid->rowCount();
        grid->setRowMinimumHeight(row, Size::Chip);
        grid->addWidget(new Label(command.title), row, 0);
        const QString argument =
            command.argument.count(u'|') > 2 ? command.argument.section(u'|', 0, 1) + "|…" : command.argument;
        const QString usage = u'/' + command.names.first() + u' ' + argument;
        grid->addWidget(new Label(usage.trimmed(), FontRole::Code, &Theme::muted), row, 1);
        if (!command.keys.isEmpty())
            grid->addWidget(new Chip(command.keyHint()), row, 2, Qt::AlignTrailing);
    }
    constexpr int SheetHeight = 480;
    QScrollArea *area = controls::scroller("commandSheet", HelpDialog::tr("Commands"), sheet);
    area->setFixedSize(sheet->sizeHint().width() + Space::Group, SheetHeight);
    return area;
}

} // namespace

HelpDialog::HelpDialog(QWidget *parent) : QDialog(parent)
{
    setObjectName(QStringLiteral("helpDialog"));
    setWindowTitle(windowCommand(CommandId::Help).title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto *close = new Button(tr("Close"));
    close->setObjectName(QStringLiteral("helpClose"));
    close->setKeyHint(keyName(Qt::Key_Escape));
    connect(close, &Button::clicked, this, &QDialog::accept);

    auto *grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setContentsMargins(Space::Section, Space::Section, Space::Section, Space::Section);
    grid->setColumnMinimumWidth(1, Space::Section + Space::Item);
    grid->setRowMinimumHeight(1, Space::Item);
    grid->addLayout(createKeySheet(), 0, 0);
    grid->addWidget(createCommandSheet(), 0, 2);
    grid->addWidget(new Label(tr("Gatehouse %1").arg(QLatin1String(GATEHOUSE_VERSION)), FontRole::Note, &Theme::muted),
                    2, 0);
    grid->addWidget(close, 2, 2, Qt::AlignTrailing);
}

} // namespace gatehouse
