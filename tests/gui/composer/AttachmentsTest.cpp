#include "services/agent/Pictures.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QImage>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>

namespace gatehouse::test {

class AttachmentsTest : public QObject {
    Q_OBJECT

    static QImage picture(int width = 30)
    {
        QImage image(width, 20, QImage::Format_RGB32);
        image.fill(Qt::red);
        return image;
    }

    static void drop(QWidget *target, const QStringList &paths)
    {
        QList<QUrl> urls;
        for (const QString &path : paths)
            urls.append(QUrl::fromLocalFile(path));
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({2, 2}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped({2, 2}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(target, &enter);
        QApplication::sendEvent(target, &dropped);
    }

    static QStringList attached(const WindowDriver &app)
    {
        QStringList names;
        for (const QLabel *label : app.window().findChildren<QLabel *>("attachmentName")) {
            if (label->isVisible())
                names.append(label->text());
        }
        return names;
    }

    /// The pictures in the last request, in either protocol, each with its media type.
    static QList<std::pair<QString, QImage>> picturesSent(const WindowDriver &app)
    {
        QList<std::pair<QString, QImage>> pictures;
        const Json body = app.model.lastRequest().json();
        for (const Json &message : memberOf(body, "messages")) {
            for (const Json &part : memberOf(message, "content")) {
                const QString url = textOf(memberOf(part, "image_url"), "url");
                const Json &source = memberOf(part, "source");
                const auto add = [&pictures](const QString &type, const QString &data) {
                    pictures.append({type, QImage::fromData(QByteArray::fromBase64(data.toLatin1()))});
                };
                if (textOf(part, "type") == "image_url" && url.startsWith("data:"))
                    add(url.sliced(5).section(";base64,", 0, 0), url.section(";base64,", 1));
                else if (textOf(part, "type") == "image" && textOf(source, "type") == "base64")
                    add(textOf(source, "media_type"), textOf(source, "data"));
            }
        }
        return pictures;
    }

private slots:
    void aPastedPictureReachesEitherProtocolAndSurvivesARestart()
    {
        WindowDriver app;
        app.model.say("A red box.");
        QVERIFY(app.start());
        app.type("What is this?");
        QApplication::clipboard()->setImage(picture());
        app.press(Qt::Key_V, Qt::ControlModifier);
        app.press(Qt::Key_Return); // while the picture is still being saved
        QVERIFY(app.finishesWith("A red box."));
        QCOMPARE(picturesSent(app), (QList<std::pair<QString, QImage>>{{"image/png", picture()}}));
        VERIFY_CONTAINS(app.model.lastRequest().system(), "Answer in the language that the user writes in");
        QCOMPARE(attached(app), QStringList());

        QVERIFY(QDir(app.scratch.home() + "/.cache").removeRecursively());
        app.model.say("Still red.");
        QVERIFY(app.start() && app.clickRow("threadList", "What is this?"));
        EVENTUALLY_CONTAINS(app.transcript(), "A red box.");
        QCOMPARE(app.transcript().count("pasted-"), 2); // the mention, and the attachment's own row
        app.send("/model anthropic:scripted");
        app.send("And now?");
        QVERIFY(app.finishesWith("Still red."));
        QVERIFY(app.model.lastRequest().isAnthropic());
        QCOMPARE(picturesSent(app), (QList<std::pair<QString, QImage>>{{"image/png", picture()}}));
    }

    void droppedFilesCanBeRemovedAndStayWithTheDraft()
    {
        WindowDriver app;
        const QString outside = app.scratch.home() + "/my photo.png";
        QVERIFY(picture().save(outside, "JPEG") && picture(9000).save(app.scratch.path("wide.png")));
        app.scratch.write("unwanted.txt", "not this\n");
        app.scratch.write("notes.txt", "but this\n");
        QVERIFY(app.start());
        drop(app.find<QPlainTextEdit>("composerText")->viewport(), {app.scratch.path("unwanted.txt"), outside});
        EVENTUALLY_EQUAL(attached(app), QStringList({"unwanted.txt", "my photo.png"}));
        QVERIFY(app.sees("attachmentThumbnail") && app.draft().isEmpty());
        QCOMPARE(app.namelessControls(), QStringList());
        QVERIFY(app.click("removeAttachment"));
        drop(app.find("composer"), {app.scratch.path("notes.txt"), app.scratch.path("wide.png"), "/no/such/file"});
        EVENTUALLY_CONTAINS(app.textOf("threadBanner"), "/no/such/file cannot be attached");
        const QStringList names = attached(app);
        QCOMPARE(names.size(), 3);
        app.type("Look");

        app.model.say("Seen.");
        QVERIFY(app.start());
        EVENTUALLY_EQUAL(attached(app), names);
        QCOMPARE(app.draft(), "Look");
        app.press(Qt::Key_Return);
        QVERIFY(app.finishesWith("Seen."));
        QVERIFY(app.model.lastRequest().body.contains("but this") &&
                !app.model.lastRequest().body.contains("not this"));
        const auto pictures = picturesSent(app);
        QCOMPARE(pictures.size(), 2);
        QCOMPARE(pictures[0].first, "image/jpeg");
        QCOMPARE(pictures[1].second.width(), 2048);
    }

    void thePaperclipStartsInTheProject()
    {
        WindowDriver app;
        app.scratch.write("notes.txt", "Some\n");
        QVERIFY(app.start() && app.click("attach") && app.choosePath("notes.txt"));
        EVENTUALLY_EQUAL(attached(app), QStringList{"notes.txt"});
    }

    void textThatComesWithAPictureIsPastedAsText()
    {
        WindowDriver app;
        QVERIFY(app.start());
        auto *cells = new QMimeData;
        cells->setText("1\t2");
        cells->setImageData(picture());
        QApplication::clipboard()->setMimeData(cells);
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.draft(), "1\t2");
    }

    void aMentionedPictureThatCannotGoSaysWhy()
    {
        WindowDriver app;
        app.scratch.write("huge.png", "\x89PNG\r\n\x1a\n" + QByteArray(LargestPictureBytes, 'x'));
        app.scratch.write("page.jpg", "<html>");
        app.scratch.write("a.GIF", "GIF89a...");
        app.scratch.write("a.webp", "RIFF....WEBPVP8 ");
        app.scratch.write(app.scratch.home() + "/.ssh/codes.gif", "GIF89a secret");
        app.model.fail(500, "image input is not supported - hint: provide the mmproj");
        app.model.say("I cannot see them.");
        QVERIFY(app.start());
        app.send("See @huge.png @page.jpg @a.GIF @a.webp @../home/.ssh/codes.gif now");
        QVERIFY(app.click("reject") && app.finishesWith("I cannot see them."));
        for (const char *why :
             {"choose a model that can see", "huge.png was not attached. A picture may have at most 3.75 MiB",
              "page.jpg was not attached. Despite its name", "codes.gif was not attached. It is a secret"})
            VERIFY_CONTAINS(app.transcript(), why);
        QCOMPARE(app.model.requestCount(), 2);
        const QByteArray refused = app.model.requests().first().body;
        QVERIFY(refused.count("data:image/") == 2 && refused.contains("data:image/gif") &&
                refused.contains("data:image/webp"));
        QVERIFY(picturesSent(app).isEmpty());
        QCOMPARE(app.model.lastRequest().body.count("The picture is left out"), 2);
    }

    void aThreadInASandboxGetsPicturesFromThisComputerAndNoOtherFile()
    {
        WindowDriver app;
        app.scratch.write("a.txt", "in the copy\n");
        app.scratch.write(app.scratch.home() + "/b.txt", "only here\n");
        QVERIFY(picture().save(app.scratch.home() + "/c.png"));
        app.model.say("Seen.");
        QVERIFY(app.start() && app.click("workInSandbox") && app.click("formConfirm"));
        EVENTUALLY_CONTAINS(app.textOf("place"), "Sandbox gh-");
        drop(app.find("composer"),
             {app.scratch.path("a.txt"), app.scratch.home() + "/b.txt", app.scratch.home() + "/c.png"});
        QVERIFY(app.click("send") && app.finishesWith("Seen."));
        VERIFY_CONTAINS(app.transcript(), "b.txt was not attached. This thread works in a sandbox");
        QVERIFY(app.model.lastRequest().body.contains("in the copy") &&
                !app.model.lastRequest().body.contains("only here"));
        QCOMPARE(picturesSent(app).size(), 1);
    }
};

GATEHOUSE_TEST(AttachmentsTest)

} // namespace gatehouse::test

#include "AttachmentsTest.moc"
