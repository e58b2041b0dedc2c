// An empty window of the product's size and kinds of parts: a list, a code editor and a text box.

#include <QApplication>
#include <QListWidget>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QSplitter>
#include <Qsci/qsciscintilla.h>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    auto *splitter = new QSplitter(&window);
    splitter->addWidget(new QListWidget);
    splitter->addWidget(new QsciScintilla);
    splitter->addWidget(new QPlainTextEdit);
    window.setCentralWidget(splitter);
    window.resize(1200, 800);
    window.show();
    return QApplication::exec();
}
