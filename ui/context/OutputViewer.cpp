#include "ui/context/OutputViewer.h"

#include "models/Tr.h"
#include "services/base/Background.h"
#include "ui/review/ActionPage.h"
#include "ui/review/ExhibitView.h"
#include "ui/transcript/Excerpts.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FindBar.h"
#include "ui/widgets/Layouts.h"

#include <QDialog>
#include <QShortcut>
#include <QVBoxLayout>

namespace gatehouse {

void showOutput(const QString &title, const QString &text, QWidget *parent)
{
    auto *viewer = new QDialog(parent);
    viewer->setObjectName("outputViewer");
    viewer->setAttribute(Qt::WA_DeleteOnClose);
    viewer->setWindowTitle(Tr::tr("Whole output"));
    viewer->setAccessibleName(viewer->windowTitle());
    sizeForActions(*viewer);

    auto *view = new ExhibitView(true);
    flushColumn(viewer)->addWidget(view);
    Button *find = controls::iconButton("findInOutput", "search", Tr::tr("Search in this output"));
    view->addControl(find);
    const auto search = [view] { view->findBar().open(); };
    QObject::connect(find, &Button::clicked, view, search);
    QObject::connect(new QShortcut(QKeySequence::Find, viewer), &QShortcut::activated, view, search);
    // The editor would keep this key to itself.
    QObject::connect(new QShortcut(Qt::Key_Escape, viewer), &QShortcut::activated, viewer, [view, viewer] {
        if (view->findBar().isVisible())
            view->findBar().dismiss();
        else
            viewer->close();
    });

    const auto prepare = [title, text] {
        const auto listing = std::make_shared<const TextDiff>(listingOf(text.endsWith(u'\n') ? text : text + u'\n'));
        return Exhibit{.title = transcript::singleLine(title),
                       .facts = {{Tr::tr("%n line(s)", nullptr, listing->after.count())}},
                       .diff = listing,
                       .sides = DiffSides::Listing};
    };
    whenReady(QtConcurrent::run(prepare), view, [view](const Exhibit &exhibit) {
        view->setExhibit(exhibit);
        view->focusContent();
    });
    viewer->show();
}

} // namespace gatehouse
