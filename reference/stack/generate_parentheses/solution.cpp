class Solution {
public:
    vector<string> generateParenthesis(int n) {
        write(n, 0, 0);
        return found;
    }

private:
    vector<string> found;
    string path;

    void write(int n, int opened, int closed) {
        if (closed == n) {
            found.push_back(path);
            return;
        }
        if (opened < n) {
            path.push_back('(');
            write(n, opened + 1, closed);
            path.pop_back();
        }
        if (closed < opened) {  // there must be one to close
            path.push_back(')');
            write(n, opened, closed + 1);
            path.pop_back();
        }
    }
};
