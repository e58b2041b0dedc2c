#pragma once

#include "tests/support/Patience.h"
#include "ui/transcript/TranscriptView.h"

#include <QApplication>
#include <QDesktopServices>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QWheelEvent>

namespace gatehouse::test {

/// A transcript on screen, fed with events directly. It stands in for the desktop, and notes what would be opened.
class ViewFixture : public QObject {
    Q_OBJECT

public:
    explicit ViewFixture(const QString &folder = "/p") : model(folder)
    {
        ThemeManager::instance().install();
        for (const QString &scheme : schemes())
            QDesktopServices::setUrlHandler(scheme, this, "noteUrl");
        view.resize(800, 400);
        view.show();
        view.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&view, PatienceMs));
    }
    ~ViewFixture() override
    {
        for (const QString &scheme : schemes())
            QDesktopServices::unsetUrlHandler(scheme);
    }
    Q_DISABLE_COPY_MOVE(ViewFixture)

    /// Makes a change, and waits until the view has taken it in.
    void after(const std::function<void()> &change)
    {
        QSignalSpy settled(&view, &transcript::TranscriptView::settled);
        change();
        QVERIFY(!settled.isEmpty() || settled.wait(PatienceMs));
    }
    void add(const Payload &payload)
    {
        after([&] { model.append({.payload = payload}); });
    }
    void say(const QString &text) { add(AssistantMessage{.reply = {.text = text}}); }
    void stream(const Progress &progress)
    {
        after([&] { model.advance(progress); });
    }
    void addMessages(int first, int count, bool hasEarlier = false)
    {
        EventPage page{.hasEarlier = hasEarlier};
        for (int number = first; number < first + count; ++number) {
            const QString text = QString("Message %1").arg(number) + QString("\n\n- more").repeated(number % 3);
            page.events.append({.payload = AssistantMessage{.reply = {.text = text}}});
        }
        after([&] { model.prepend(page); });
    }

    QList<transcript::Spot> spotsOf(int block) { return view.blocks().sheet(block).spots(); }
    QPoint pointOf(int block, int spot)
    {
        const QPoint origin = view.blockRect(block).topLeft() - QPoint(0, view.blocks().sheet(block).gap());
        return origin + spotsOf(block).at(spot).area.begin()->topLeft() + QPoint(8, 8);
    }
    QPoint startOf(int block) { return view.blockRect(block).topLeft() + QPoint(1, 8); }
    QPoint endOf(int block) { return view.blockRect(block).bottomRight() - QPoint(1, 8); }
    int blockAt(int y) { return view.blocks().indexAt(view.verticalScrollBar()->value() + y); }

    void click(QPoint point) const { QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, point); }
    void press(QPoint point) const { QTest::mousePress(view.viewport(), Qt::LeftButton, {}, point); }
    void release(QPoint point) const { QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, point); }
    void move(QPoint point, Qt::MouseButtons held = {}) const
    {
        QMouseEvent event(QEvent::MouseMove, point, view.viewport()->mapToGlobal(point), Qt::NoButton, held, {});
        QApplication::sendEvent(view.viewport(), &event);
    }
    void drag(QPoint from, QPoint to) const
    {
        press(from);
        move(to, Qt::LeftButton);
        release(to);
    }
    /// Upwards for a positive number.
    void turnWheel(int notches) const
    {
        QWheelEvent event({}, {}, {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(view.viewport(), &event);
    }

    TranscriptModel model;
    transcript::TranscriptView view{model};
    QList<QUrl> opened;

public slots:
    void noteUrl(const QUrl &url) { opened.append(url); }

private:
    static QStringList schemes() { return {"http", "https", "mailto", "file"}; }
};

} // namespace gatehouse::test
