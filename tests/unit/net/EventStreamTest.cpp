#include "services/net/EventStream.h"

#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class EventStreamTest : public QObject {
    Q_OBJECT

    static QByteArrayList parse(const QByteArrayList &pieces)
    {
        EventStream stream;
        QByteArrayList events;
        for (const QByteArray &piece : pieces)
            events += stream.feed(piece).value();
        return events + stream.finish();
    }

private slots:
    void readsTheSameHoweverBytesAreSplit_data()
    {
        QTest::addColumn<QByteArray>("newline");
        QTest::newRow("LF") << QByteArray("\n");
        QTest::newRow("CRLF") << QByteArray("\r\n");
        QTest::newRow("CR") << QByteArray("\r");
    }

    void readsTheSameHoweverBytesAreSplit()
    {
        QFETCH(const QByteArray, newline);
        const QByteArray bytes =
            QByteArray("\uFEFFdata: 文\n\n: comment\n\nevent: a\nid: 1\ndata:one\n: within\ndata:  two\n\n"
                       "data:\n\n\ndata: last")
                .replace('\n', newline);
        const QByteArrayList expected{"文", "one\n two", "last"};
        for (qsizetype first = 0; first <= bytes.size(); ++first) {
            for (qsizetype second = first; second <= bytes.size(); ++second)
                QCOMPARE(parse({bytes.left(first), bytes.mid(first, second - first), bytes.mid(second)}), expected);
        }
    }

    void refusesAnEndlessEvent()
    {
        EventStream stream;
        const QByteArray line = "data: " + QByteArray(EventStream::LargestEvent / 2, 'x') + '\n';
        VERIFY_OK(stream.feed(line));
        QCOMPARE(stream.feed(line).error().kind, Error::TooLarge);
    }
};

GATEHOUSE_TEST(EventStreamTest)

} // namespace gatehouse::test

#include "EventStreamTest.moc"
