#include "services/base/Translations.h"
#include "tests/fuzz/FuzzTarget.h"
#include "tests/support/Scratch.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QTextStream>

#include <cstdint>

/// Null in a build without libFuzzer.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" [[gnu::weak]] int LLVMFuzzerRunDriver(int *argc, char ***argv, int (*run)(const uint8_t *, size_t));

namespace gatehouse::test {
namespace {

FuzzTargets allTargets()
{
    FuzzTargets all;
    for (const FuzzTargets &some : {agentTargets(), editorTargets(), modelTargets(), sandboxTargets(), textTargets(),
                                    typedTargets(), userFileTargets()})
        all.insert(some);
    return all;
}

void replaySeeds(const FuzzTargets &targets)
{
    for (const auto &[name, target] : targets.asKeyValueRange()) {
        QTextStream(stdout) << name << Qt::endl;
        require(!target.seeds.isEmpty(), "every target has a seed");
        for (const QByteArray &seed : target.seeds) {
            require(target.run(seed), "every seed is accepted");
            for (qsizetype size = 0; size < seed.size(); size += 5)
                target.run(seed.first(size));
        }
    }
}

void plantSeeds(const FuzzTarget &target, const QDir &corpus)
{
    for (qsizetype index = 0; index < target.seeds.size(); ++index) {
        QFile file(corpus.filePath(QString("seed-%1").arg(index)));
        require(file.open(QIODevice::WriteOnly) && file.write(target.seeds.at(index)) >= 0, "the corpus is writable");
    }
}

int fuzz(const FuzzTarget &target, int argc, char **argv)
{
    static const FuzzTarget Chosen = target;
    return LLVMFuzzerRunDriver(&argc, &argv, [](const uint8_t *data, size_t size) {
        Chosen.run(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray());
        return 0;
    });
}

int runFuzzProgram(int argc, char **argv)
{
    const FuzzTargets targets = allTargets();
    const QStringList arguments = QCoreApplication::arguments();
    const QString first = arguments.value(1);
    if (first == "--list") {
        QTextStream(stdout) << targets.keys().join('\n') << Qt::endl;
        return 0;
    }
    if (first == "--seeds") {
        replaySeeds(targets);
        return 0;
    }
    if (!targets.contains(first) || arguments.size() < 3) {
        qCritical("Usage: gatehouse-fuzz --list | --seeds | TARGET FOLDER_OR_FILE [libFuzzer's options]");
        return 2;
    }
    if (LLVMFuzzerRunDriver == nullptr) {
        qCritical("This build has no libFuzzer. `installer/bootstrap fuzz` makes one that does.");
        return 2;
    }
    if (const QDir corpus(arguments.at(2)); corpus.exists())
        plantSeeds(targets.value(first), corpus);
    // The target's name stands in for the program's.
    return fuzz(targets.value(first), argc - 1, argv + 1);
}

} // namespace
} // namespace gatehouse::test

int main(int argc, char **argv)
{
    gatehouse::test::clearEnvironment();
    static const gatehouse::test::Scratch Home; // libFuzzer ends with exit()
    const QCoreApplication application(argc, argv);
    gatehouse::installTranslations();
    return gatehouse::test::runFuzzProgram(argc, argv);
}
