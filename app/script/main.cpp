// Runs one script of js_eval. services/script/ScriptEngine.h describes what is said on the standard streams.

#include "app/script/Confinement.h"
#include "app/script/ParentLine.h"

#include <QCoreApplication>
#include <QFile>
#include <QJSEngine>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdlib>
#include <utility>

namespace {

QJSValue evaluateEmbedded(QJSEngine &engine, const QString &name)
{
    QFile file(":/script/" + name);
    return file.open(QFile::ReadOnly) ? engine.evaluate(QString::fromUtf8(file.readAll()), name) : QJSValue();
}

/// Whatever is thrown while the script runs has its outermost frame, %entry, last in the trace.
bool isParseFailure(const QStringList &trace)
{
    return trace.size() == 1 && !trace.first().startsWith("%entry");
}

/// A script that ends with `return` is run as the body of a function.
QJSValue evaluateScript(QJSEngine &engine, const QString &code, QStringList &trace)
{
    QJSValue value = engine.evaluate(code, "script", 1, &trace);
    if (!isParseFailure(trace) || !value.toString().contains("Return statement"))
        return value;
    trace.clear();
    return engine.evaluate("(() => {" + code + "\n})()", "script", 1, &trace);
}

/// The engine runs the reactions to promises as posted events.
class PromiseJobs final : public QObject {
public:
    void runAll()
    {
        QCoreApplication::instance()->installEventFilter(this);
        while (std::exchange(m_mayBeMore, false))
            QCoreApplication::sendPostedEvents();
    }

    bool eventFilter(QObject * /*receiver*/, QEvent * /*event*/) override
    {
        m_mayBeMore = true;
        return false;
    }

private:
    bool m_mayBeMore = true;
};

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    gatehouse::ParentLine line;
    QJSEngine engine;
    QJSEngine::setObjectOwnership(&line, QJSEngine::CppOwnership);
    const QJsonObject order = QJsonDocument::fromJson(line.receive().toUtf8()).object();
    evaluateEmbedded(engine, "library.js");
    const QJSValue host = evaluateEmbedded(engine, "host.js")
                              .call({engine.newQObject(&line), engine.toScriptValue(order["tools"].toArray())});

    const QString lacking =
        gatehouse::confineThisProcess(order["milliseconds"].toInteger(), order["mebibytes"].toInteger());
    if (lacking.isEmpty()) {
        QStringList trace;
        const QJSValue value = evaluateScript(engine, order["code"].toString(), trace);
        host.property(trace.isEmpty() ? "returned" : "threw").call({value, isParseFailure(trace)});
        PromiseJobs().runAll();
    } else {
        host.property("threw").call({"Nothing ran, because " + lacking + " could not be set up."});
    }
    host.property("report").call();
    std::_Exit(EXIT_SUCCESS); // destructors would make calls that the filter refuses
}
