var simplifyPath = function (path) {
    const folders = [];
    for (const step of path.split('/')) {
        if (step === '..') folders.pop();
        else if (step !== '' && step !== '.') folders.push(step);
    }
    return '/' + folders.join('/');
};
