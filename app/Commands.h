#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

namespace headroom {

struct Call {
    QStringList paths;
    QMap<QString, QString> options;
};

// Each returns the exit code.
struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    static int window(const Call& call);
    static int diagnose(const Call& call);
    static int history(const Call& call);
    static int compare(const Call& call);
    static int report(const Call& call);
    static int screenshot(const Call& call);

    // Returns `status`, unless the text cannot be written.
    static int print(const QString& text, int status);
    static int refuse(const QString& why);
};

} // namespace headroom
