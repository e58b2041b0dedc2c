#include "ui/review/ActionViewer.h"

#include "models/Tr.h"
#include "ui/review/ActionPage.h"
#include "ui/review/ReviewHeader.h"
#include "ui/review/Wording.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/SegmentedControl.h"

#include <QDialog>
#include <QShortcut>
#include <QVBoxLayout>

namespace gatehouse {

QWidget *showAction(const Action &action, const QString &folder, QWidget *parent)
{
    auto *viewer = new QDialog(parent);
    viewer->setObjectName("actionViewer");
    viewer->setAttribute(Qt::WA_DeleteOnClose);
    viewer->setWindowTitle(Tr::tr("Past action"));
    viewer->setAccessibleName(viewer->windowTitle());
    sizeForActions(*viewer);

    auto *page = new ActionPage(folder, true, viewer);
    auto *header = new ReviewHeader(icon(iconNameOf(action)), titleOf(action, folder), page->createLayoutSwitch());
    header->setSubtitle(Tr::tr("As the agent proposed it · Esc closes"));
    auto *column = new QVBoxLayout(viewer);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header);
    column->addWidget(page, 1);

    // The editor would keep this key to itself.
    QObject::connect(new QShortcut(Qt::Key_Escape, viewer), &QShortcut::activated, viewer, &QWidget::close);
    page->setAction(action);
    page->focusContent();
    viewer->show();
    return viewer;
}

} // namespace gatehouse
