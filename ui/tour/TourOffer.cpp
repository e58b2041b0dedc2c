#include "ui/tour/TourOffer.h"

#include "models/Tr.h"
#include "ui/tour/TourWindow.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Panel.h"

#include <QBoxLayout>
#include <QHBoxLayout>

namespace gatehouse {

QWidget *createTourOffer()
{
    auto *card = new Panel(&Theme::base);
    card->setOutline(&Theme::line);
    Button *take = controls::button("takeTour", Tr::tr("Take the tour"));
    QObject::connect(take, &Button::clicked, card, [card] { TourWindow::open(*card->window()); });

    auto *row = new QHBoxLayout(card);
    row->setContentsMargins(Space::Inset, Space::Item, Space::Item, Space::Item);
    row->setSpacing(Space::Inset);
    row->addWidget(new IconLabel(QStringLiteral("play"), &Theme::accent));
    row->addWidget(
        controls::paragraph("tourOffer",
                            Tr::tr("See how it works on a sample project. That takes no model and no network.")),
        1);
    row->addWidget(take);
    return card;
}

} // namespace gatehouse
