#include "ui/modes/YoloBanner.h"

#include "services/agent/ThreadController.h"
#include "ui/composer/Commands.h"
#include "ui/modes/ModeSwitcher.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Label.h"

#include <QAccessible>
#include <QHBoxLayout>

namespace gatehouse {

YoloBanner::YoloBanner(ModeSwitcher &switcher) : Panel(&Theme::removedWord)
{
    setObjectName(QStringLiteral("yoloBanner"));
    Label *text = controls::paragraph("bannerText", tr("YOLO: this thread's commands and edits run with no review."),
                                      FontRole::Strong, &Theme::text);
    setAccessibleName(text->text());
    auto *leave = new Button(tr("Back to Manual"));
    leave->setObjectName(QStringLiteral("leaveYolo"));
    leave->setKeyHint(windowCommand(CommandId::ToggleMode).keyHint());

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(Space::Group, Space::Item, Space::Group, Space::Item);
    row->setSpacing(Space::Item);
    row->addWidget(new IconLabel(QStringLiteral("warning"), &Theme::text));
    row->addWidget(text, 1);
    row->addWidget(leave);

    hide();
    connect(leave, &Button::clicked, &switcher, [&switcher] { switcher.request(Mode::Manual); });
    connect(&switcher.controller(), &ThreadController::modeChanged, this, [this, &switcher] {
        const bool inYolo = switcher.controller().mode() == Mode::Yolo;
        if (inYolo != isHidden())
            return;
        setVisible(inYolo);
        QAccessibleEvent alert(this, QAccessible::Alert);
        if (inYolo)
            QAccessible::updateAccessibility(&alert);
    });
}

} // namespace gatehouse
